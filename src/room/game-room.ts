import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import type { ReplyAddress } from "../notify/inbound/address.ts";
import type { Letter } from "../notify/inbound/mail/letter.ts";
import { receiveReply } from "../notify/inbound/receive.ts";
import {
  type Follower,
  follow,
  type SeatClaim,
  seatPersonOf,
  summaryFor,
  updateFollower,
} from "../notify/outbox/followers.ts";
import { type ReminderHandlerName, reminderHandlers } from "../notify/outbox/handlers.ts";
import { type GameRouteName, rematchRoute } from "../protocol/game-routes.ts";
import type { GameSummary } from "../protocol/person-routes.ts";
import { Throttle } from "./access/throttle.ts";
import { Keeper } from "./keeper.ts";
import { type Invitation, invite } from "./lobby/rematch.ts";
import { Minds } from "./play/minds.ts";
import { type Call, errorReply, type Reply, toResponse } from "./serve/call.ts";
import { createGame, enterRematch } from "./serve/founding.ts";
import { handlers } from "./serve/handlers.ts";
import { callOfSocketRequest, openSocket } from "./serve/socket.ts";
import { Visit } from "./serve/visit.ts";
import { runDueTasks } from "./tasks.ts";

/** One game. This class only wires the modules together, and each public method is an entry point. */
export class GameRoom extends DurableObject<Env> {
  readonly #keeper = new Keeper(this.ctx, this.env);
  readonly #throttle = new Throttle();
  readonly #minds = new Minds();

  create(id: string, origin: string, call: Call): Promise<Reply> {
    return this.#answer(() => createGame(this.#keeper, id, origin, call));
  }

  serve(route: GameRouteName, call: Call): Promise<Reply> {
    return this.#answer(() => handlers[route](this.#visit(call)));
  }

  inviteToRematch(call: Call): Promise<Invitation | Reply> {
    return this.#answer(() => {
      const visit = this.#visit(call);
      const { randomness } = visit.inputFor(rematchRoute);
      return visit.act((change, member) => invite(change, member, randomness));
    });
  }

  enterRematch(invitation: Invitation): Promise<Reply> {
    return this.#answer(() => enterRematch(this.#keeper, invitation));
  }

  serveReminders(route: ReminderHandlerName, call: Call): Promise<Reply> {
    return this.#answer(() => reminderHandlers[route](this.#visit(call)));
  }

  seatPerson(call: Call): Promise<string | Reply> {
    return this.#answer(() => seatPersonOf(this.#keeper.room, this.#visit(call).member));
  }

  follow(claim: SeatClaim, follower: Follower): Promise<boolean | Reply> {
    return this.#answer(() => this.#keeper.change(({ room }) => follow(room, claim, follower)));
  }

  async updateFollower(follower: Follower): Promise<void> {
    await this.#answer(() => this.#keeper.change(({ room }) => updateFollower(room, follower)));
  }

  summaryFor(person: string): Promise<GameSummary | null | Reply> {
    return this.#answer(() => summaryFor(this.#keeper.room, person));
  }

  receiveReply(address: ReplyAddress, letter: Letter): Promise<boolean | Reply> {
    return this.#answer(() => receiveReply(this.#keeper, address, letter));
  }

  override async fetch(request: Request): Promise<Response> {
    const answer = await this.#answer(() => openSocket(this.#visit(callOfSocketRequest(request)), request));
    return answer instanceof Response ? answer : toResponse(answer);
  }

  override alarm(): Promise<void> {
    return runDueTasks(this.#keeper, this.#minds);
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    this.#keeper.sockets.refuseMessage(socket, message);
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  #visit(call: Call): Visit {
    return new Visit(this.#keeper, this.#throttle, call);
  }

  async #answer<Answer>(work: () => Answer): Promise<Answer | Reply> {
    try {
      return work();
    } catch (thrown) {
      return errorReply(thrown);
    } finally {
      await this.#keeper.mendAlarm();
    }
  }
}
