// A conversation is a client of a game, as the page is: it sees what its person may see, and nothing more.
import { Refusal } from "../base/refusal.ts";
import type { Group } from "../channels/channel.ts";
import type { Receipt, Submission } from "../commands/exchange.ts";
import type { Reading } from "../commands/read.ts";
import type { Env } from "../env.ts";
import type { GameRouteName, GameRoutes } from "../protocol/routes/game.ts";
import type { OutputOf, RequestOf } from "../protocol/routes/route.ts";
import type { EmptyLobby, Look } from "../room/chat-apps.ts";
import type { Invitation } from "../room/lobby/rematch.ts";
import type { Call, Reply } from "../room/serve/call.ts";

type Caller = Pick<Call, "person" | "address" | "language">;

/** A room's refusal travels as a reply. Here it is thrown again. */
export function accepted<Value>(answer: Value | Reply): Value {
  if (isReply(answer)) throw refusalIn(answer);
  return answer;
}

const isReply = (answer: unknown): answer is Reply => typeof answer === "object" && answer !== null && "body" in answer;

function refusalIn({ error }: Reply): Refusal {
  const { code, message, ...details } = error ?? { code: "internal", message: "The room gave no reason" };
  return new Refusal(code, message, details);
}

export class GameClient {
  readonly id: string;
  readonly #env: Env;
  readonly #caller: Caller;

  constructor(env: Env, id: string, caller: Caller) {
    this.id = id;
    this.#env = env;
    this.#caller = caller;
  }

  get #room(): ReturnType<Env["GAMES"]["get"]> {
    return this.#env.GAMES.getByName(this.id);
  }

  /** The view, and the public events after `n`. Null if the game has been erased. */
  async look(n = Number.MAX_SAFE_INTEGER): Promise<Look | null> {
    const answer = await this.#room.look(this.#call({}), n);
    return isReply(answer) && answer.error?.code === "no-such-game" ? null : accepted<Look>(answer);
  }

  async call<Name extends GameRouteName>(
    name: Name,
    input: RequestOf<GameRoutes[Name]>,
  ): Promise<OutputOf<GameRoutes[Name]>> {
    const reply = await this.#room.serve(name, this.#call(input));
    if (reply.error) throw refusalIn(reply);
    return JSON.parse(reply.body ?? "null");
  }

  /** Null if the person has no seat here. */
  async submit(delivery: string, submission: Submission): Promise<Receipt | null> {
    return accepted<Receipt | null>(
      await this.#room.submit({ person: this.#caller.person ?? "" }, delivery, submission),
    );
  }

  async tryText(text: string): Promise<Reading["kind"] | null> {
    const answer = await this.#room.tryText({ person: this.#caller.person ?? "" }, text);
    return isReply(answer) ? null : answer;
  }

  async open(lobby: Omit<EmptyLobby, "id">): Promise<void> {
    accepted<null>(await this.#room.openEmpty({ ...lobby, id: this.id }));
  }

  async announceTo(group: Group): Promise<void> {
    accepted<null>(await this.#room.announceTo(group));
  }

  async becomeHost(): Promise<void> {
    accepted<null>(await this.#room.becomeHost(this.#call({})));
  }

  /** Opens the next game's lobby, or takes a place in it. */
  async rematch(): Promise<{ id: string; token?: string }> {
    const invitation = accepted<Invitation>(await this.#room.inviteToRematch(this.#call({})));
    const reply = await this.#env.GAMES.getByName(invitation.id).enterRematch(invitation);
    if (reply.error) throw refusalIn(reply);
    return { id: invitation.id, token: reply.token };
  }

  #call(input: unknown): Call {
    return {
      ...this.#caller,
      token: null,
      viaCookie: false,
      input: JSON.stringify(input),
      ifNoneMatch: null,
      wantsView: true,
    };
  }
}
