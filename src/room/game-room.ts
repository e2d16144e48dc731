import { DurableObject } from "cloudflare:workers";
import { Throttle } from "../base/limit.ts";
import { Refusal } from "../base/refusal.ts";
import { type RpcResult, unwrap, wrap } from "../base/rpc.ts";
import type { ChatAddress } from "../channels/chat/apps.ts";
import type { Receipt, Sender, Submission } from "../commands/exchange.ts";
import type { Reading } from "../commands/read.ts";
import type { ReplyAddress } from "../commands/reply-address.ts";
import { mayRemind, requireMayRemind } from "../host/access.ts";
import type { Follower, SeatClaim } from "../person/games.ts";
import type { SeatDevices } from "../protocol/routes/devices.ts";
import { rematchRoute } from "../protocol/routes/game.ts";
import type { GameSummary } from "../protocol/routes/person.ts";
import { screenCodeRoute } from "../protocol/routes/screen.ts";
import type { View } from "../protocol/view.ts";
import type { Occasion } from "../text/headlines.ts";
import { type AccountSeat, accountHolding, seatOfAccount } from "./access/accounts.ts";
import { follow, seatPersonOf, updateFollower } from "./access/followers.ts";
import { newScreenCode } from "./access/screen-code.ts";
import type { ChatAccount } from "./access/state.ts";
import { summaryFor } from "./access/summary.ts";
import {
  becomeHost,
  type Called,
  type EmptyLobby,
  followersOf,
  type Look,
  look,
  type News,
  news,
  noteCalled,
  occasions,
  openEmpty,
  type ShownFollower,
  seatsOf,
} from "./chat-apps.ts";
import { closeLobby, followIntoClub, nameRematchInClub } from "./club.ts";
import { acceptByLink, type MailFate, receiveMail } from "./commands/receive.ts";
import { submit, tryText } from "./commands/submit.ts";
import type { RoomEnv } from "./env.ts";
import { GameStore } from "./game-store.ts";
import { type Invitation, invite } from "./lobby/rematch.ts";
import { rename } from "./lobby/seats.ts";
import { removeGroup } from "./outbox/listeners.ts";
import { BotCache } from "./play/bot-cache.ts";
import { type Call, errorReply, type Reply, toResponse } from "./serve/call.ts";
import { type DeviceRouteName, serveDevices } from "./serve/devices.ts";
import { createGame, enterRematch } from "./serve/founding.ts";
import { handlers, type RoomRouteName } from "./serve/handlers.ts";
import { RequestContext } from "./serve/request-context.ts";
import { seatHandlers } from "./serve/seat-handlers.ts";
import { callOfSocketRequest, openSocket } from "./serve/socket.ts";
import { runDueTasks } from "./tasks.ts";
import { viewFor } from "./view.ts";

/** One game. This class only wires the modules together, and each public method is an entry point. */
export class GameRoom extends DurableObject<RoomEnv> {
  readonly #store = new GameStore(this.ctx, this.env);
  readonly #throttle = new Throttle();
  readonly #botCache = new BotCache();

  create(id: string, origin: string, call: Call): Promise<RpcResult<Reply | null>> {
    return this.#run(() => createGame(this.#store, id, origin, call));
  }

  serve(route: RoomRouteName, call: Call): Promise<RpcResult<Reply>> {
    return this.#run(() =>
      handlers[route](this.#context(call, route in seatHandlers && route !== "collectSeat" ? "sits" : "looks")),
    );
  }

  inviteToRematch(call: Call): Promise<RpcResult<Invitation>> {
    return this.#run(() => {
      const context = this.#context(call);
      const { randomness } = context.inputFor(rematchRoute);
      return nameRematchInClub(this.#store, (open) =>
        context.act((change, member) =>
          invite(change, { member, isOwner: context.isOwner }, { person: call.person, randomness }, open),
        ),
      );
    });
  }

  enterRematch(invitation: Invitation): Promise<RpcResult<Reply>> {
    return this.#run(() => enterRematch(this.#store, invitation));
  }

  screenCode(call: Call): Promise<RpcResult<string>> {
    return this.#run(() => {
      const context = this.#context(call);
      context.inputFor(screenCodeRoute);
      return context.act(newScreenCode);
    });
  }

  seatPerson(call: Call): Promise<RpcResult<string>> {
    return this.#run(() => {
      const { room, member, isTaker } = this.#context(call);
      requireMayRemind(this.env, room);
      return seatPersonOf(room, member, isTaker);
    });
  }

  devices(route: DeviceRouteName, call: Call): Promise<RpcResult<SeatDevices>> {
    return this.#run(() => serveDevices(route, () => this.#context(call)));
  }

  follow(claim: SeatClaim, follower: Follower): Promise<RpcResult<boolean>> {
    return this.#run(() =>
      this.#store.change(({ room }) => mayRemind(this.env, room) && follow(room, claim, follower)),
    );
  }

  updateFollower(follower: Follower): Promise<RpcResult<void>> {
    return this.#run(() => {
      const lostBrowser = this.#store.change(({ room }) => updateFollower(room, follower));
      if (lostBrowser) this.#store.sockets.reconnect(lostBrowser.id);
    });
  }

  summaryFor(person: string): Promise<RpcResult<GameSummary | null>> {
    return this.#run(() => summaryFor(this.#store, person));
  }

  submit(sender: Sender, deliveryId: string, submission: Submission): Promise<RpcResult<Receipt | null>> {
    return this.#run(() => submit(this.#store, sender, deliveryId, submission));
  }

  tryText(sender: Sender, text: string): Promise<RpcResult<Reading["kind"] | null>> {
    return this.#run(() => tryText(this.#store, sender, text));
  }

  receiveMail(address: ReplyAddress, raw: Uint8Array, from: string): Promise<RpcResult<MailFate>> {
    return this.#run(() => receiveMail(this.#store, address, raw, from));
  }

  acceptSender(link: string, browser: string | null, acts: boolean): Promise<RpcResult<void>> {
    return this.#run(() => acceptByLink(this.#store, link, browser, acts));
  }

  spectatorView(): Promise<RpcResult<View>> {
    return this.#run(() => viewFor(this.#store.room, null));
  }

  joinClub(club: string): Promise<RpcResult<boolean>> {
    return this.#run(() => this.#store.change((change) => followIntoClub(change, club)));
  }

  closeLobby(club: string): Promise<RpcResult<void>> {
    return this.#run(() => closeLobby(this.#store, club));
  }

  /** For the server's host. */
  erase(): Promise<RpcResult<void>> {
    return this.#run(() => {
      if (!this.#store.exists) throw new Refusal("no-such-game", "There is no such game");
      return this.#store.erase();
    });
  }

  look(call: Call, after: number): Promise<RpcResult<Look>> {
    return this.#run(() => look(this.#context(call), after));
  }

  openEmpty(lobby: EmptyLobby): Promise<RpcResult<void>> {
    return this.#run(() => openEmpty(this.#store, lobby));
  }

  news(after: number, group: ChatAddress | null): Promise<RpcResult<News>> {
    return this.#run(() => news(this.#store, after, group));
  }

  occasions(): Promise<RpcResult<Occasion[]>> {
    return this.#run(() => occasions(this.#store));
  }

  removeGroup(group: ChatAddress): Promise<RpcResult<void>> {
    return this.#run(() => this.#store.change(({ room }) => removeGroup(room, group)));
  }

  seatsOf(accounts: string[]): Promise<RpcResult<(number | null)[]>> {
    return this.#run(() => seatsOf(this.#store, accounts));
  }

  noteCalled(called: Called[], cursor: number): Promise<RpcResult<void>> {
    return this.#run(() => noteCalled(this.#store, called, cursor));
  }

  rename(call: Call, name: string): Promise<RpcResult<void>> {
    return this.#run(() => this.#context(call).act((change, member) => rename(change, member, name)));
  }

  becomeHost(call: Call): Promise<RpcResult<void>> {
    return this.#run(() => becomeHost(this.#context(call)));
  }

  followersOf(call: Call): Promise<RpcResult<ShownFollower[]>> {
    return this.#run(() => followersOf(this.#context(call)));
  }

  /** Counts a chat account's request for its seat, before any work is spent on its proof. */
  admitVisit(call: Call): Promise<RpcResult<void>> {
    return this.#run(() => void this.#context({ ...call, token: null, person: null }, "sits"));
  }

  seatOfAccount(account: ChatAccount): Promise<RpcResult<AccountSeat>> {
    return this.#run(() => seatOfAccount(this.#store, account));
  }

  accountHolding(token: string): Promise<RpcResult<ChatAccount | null>> {
    return this.#run(() => accountHolding(this.#store.room, token));
  }

  override fetch(request: Request): Promise<Response> {
    const opening = this.#run(() => openSocket(this.#context(callOfSocketRequest(request)), request));
    return unwrap(opening).catch((thrown: unknown) => toResponse(errorReply(thrown)));
  }

  override alarm(): Promise<void> {
    return runDueTasks(this.#store, this.#botCache);
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    this.#store.sockets.refuseMessage(socket, message);
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  #context(call: Call, purpose?: "looks" | "sits"): RequestContext {
    return new RequestContext(this.#store, this.#throttle, call, purpose);
  }

  async #run<Result>(work: () => Result | Promise<Result>): Promise<RpcResult<Result>> {
    const result = await wrap(work);
    await this.#store.mendAlarm();
    return result;
  }
}
