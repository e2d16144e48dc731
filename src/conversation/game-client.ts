// A conversation is a client of a game, as the page is: it sees what its person may see, and nothing more.
import { nullIf, type RpcResult, unwrap } from "../base/rpc.ts";
import { OBJECT_TIMEOUT_MS, within } from "../base/time-limit.ts";
import type { ChatAddress } from "../channels/chat/apps.ts";
import type { Receipt, Submission } from "../commands/exchange.ts";
import type { Reading } from "../commands/read.ts";
import type { LoggedEvent } from "../protocol/events.ts";
import type { AskingBrowser } from "../protocol/routes/devices.ts";
import type { GameRouteName, GameRoutes } from "../protocol/routes/game.ts";
import type { OutputOf, RequestOf } from "../protocol/routes/route.ts";
import type { Called, EmptyLobby, Look, News } from "../room/chat-apps.ts";
import type { Call } from "../room/serve/call.ts";
import type { Occasion } from "../text/headlines.ts";
import type { ConversationEnv } from "./env.ts";

type Account = Pick<Call, "person" | "address" | "language">;

/** A game that is slow must not hold up the chat's others. */
const ask = <Value>(pending: PromiseLike<RpcResult<Value>>): Promise<Value> =>
  within(OBJECT_TIMEOUT_MS, unwrap(pending));

export class GameClient {
  readonly id: string;
  readonly #env: ConversationEnv;
  readonly #account: Account;

  constructor(env: ConversationEnv, id: string, account: Account) {
    this.id = id;
    this.#env = env;
    this.#account = account;
  }

  get #room(): ReturnType<ConversationEnv["GAMES"]["get"]> {
    return this.#env.GAMES.getByName(this.id);
  }

  /** The view, and the public events after `n`. Null if the game has been erased. */
  look(n = Number.MAX_SAFE_INTEGER): Promise<Look | null> {
    return ask(this.#room.look(this.#call({}), n)).catch(nullIf("no-such-game"));
  }

  async call<Name extends GameRouteName>(
    name: Name,
    input: RequestOf<GameRoutes[Name]>,
  ): Promise<OutputOf<GameRoutes[Name]>> {
    const reply = await ask(this.#room.serve(name, this.#call(input)));
    return JSON.parse(reply.body ?? "null");
  }

  /** Null if the person has no seat here. */
  submit(delivery: string, submission: Submission): Promise<Receipt | null> {
    return ask(this.#room.submit({ person: this.#account.person ?? "" }, delivery, submission));
  }

  tryText(text: string): Promise<Reading["kind"] | null> {
    return ask(this.#room.tryText({ person: this.#account.person ?? "" }, text));
  }

  async open(lobby: Omit<EmptyLobby, "id">): Promise<void> {
    await ask(this.#room.openEmpty({ ...lobby, id: this.id }));
  }

  /** The oldest of the public events after `n`. With a `group`, the game nudges it whenever there are more. */
  news(n: number, group: ChatAddress | null): Promise<News | null> {
    return ask(this.#room.news(n, group)).catch(nullIf("no-such-game"));
  }

  /** All that a spectator has been shown. */
  async publicLog(): Promise<LoggedEvent[]> {
    const log: LoggedEvent[] = [];
    for (let news = await this.news(0, null); news; ) {
      log.push(...news.events);
      news = news.upTo < news.view.cursor ? await this.news(news.upTo, null) : null;
    }
    return log;
  }

  occasions(): Promise<Occasion[]> {
    return ask(this.#room.occasions());
  }

  async removeGroup(group: ChatAddress): Promise<void> {
    await ask(this.#room.removeGroup(group)).catch(nullIf("no-such-game"));
  }

  seatsOf(accounts: string[]): Promise<(number | null)[]> {
    return ask(this.#room.seatsOf(accounts));
  }

  async noteCalled(called: Called[], cursor: number): Promise<void> {
    await ask(this.#room.noteCalled(called, cursor));
  }

  /** The browsers that have come by the seat's link, and wait to be let in. */
  async asking(): Promise<AskingBrowser[]> {
    return (await ask(this.#room.devices("seatDevices", this.#call({})))).asking;
  }

  async rename(name: string): Promise<void> {
    await ask(this.#room.rename(this.#call({}), name));
  }

  async becomeHost(): Promise<void> {
    await ask(this.#room.becomeHost(this.#call({}))).catch(nullIf("no-such-game", "token-needed"));
  }

  /** Opens the next game's lobby, or takes a place in it. */
  async rematch(): Promise<{ id: string; token?: string }> {
    const invitation = await ask(this.#room.inviteToRematch(this.#call({})));
    const reply = await ask(this.#env.GAMES.getByName(invitation.id).enterRematch(invitation));
    return { id: invitation.id, token: reply.token };
  }

  #call(input: unknown): Call {
    return {
      ...this.#account,
      token: null,
      viaCookie: false,
      input: JSON.stringify(input),
      ifNoneMatch: null,
      wantsView: true,
    };
  }
}
