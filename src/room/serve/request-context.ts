import { checked, parseJson, Refusal } from "../../base/refusal.ts";
import { limitsRates } from "../../env.ts";
import type { InputOf, Route } from "../../protocol/route.ts";
import type { View } from "../../protocol/view.ts";
import { memberFollowedBy } from "../access/followers.ts";
import type { Throttle } from "../access/throttle.ts";
import { authenticate, issueToken } from "../access/tokens.ts";
import type { Change } from "../change.ts";
import type { GameStore } from "../game-store.ts";
import { memberById, seatOf } from "../members.ts";
import type { Member, Room } from "../state.ts";
import { viewFor } from "../view.ts";
import type { Call } from "./call.ts";

export interface Seated {
  seat: number | null;
  token: string;
}

export const handSeatTo = (room: Room, member: Member): Seated => ({
  seat: seatOf(room, member),
  token: issueToken(member),
});

/** One request to a room, by a caller whose token, if they have one, is good. */
export class RequestContext {
  readonly store: GameStore;
  readonly call: Call;
  readonly #memberId: number | null;

  constructor(store: GameStore, throttle: Throttle, call: Call) {
    this.store = store;
    this.call = call;
    this.#memberId = (authenticate(store.room, call.token) ?? memberFollowedBy(store.room, call.person))?.id ?? null;
    if (limitsRates(store.env))
      throttle.count(this.#memberId === null ? call.address : `member ${this.#memberId}`, Date.now());
  }

  get room(): Room {
    return this.store.room;
  }

  /** Null for a spectator. */
  get viewer(): Member | null {
    return memberById(this.room, this.#memberId);
  }

  get member(): Member {
    return this.#memberIn(this.room);
  }

  get isSeatedBrowser(): boolean {
    return this.#memberId !== null && (this.call.viaCookie || this.call.token === null);
  }

  inputFor<Of extends Route>(route: Of): InputOf<Of> {
    if (route.access === "member") this.#memberIn(this.room);
    return checked<Of["input"]>(route.input, parseJson(this.call.input));
  }

  view(): View {
    return viewFor(this.room, this.viewer);
  }

  act<Result>(edit: (change: Change, member: Member) => Result): Result {
    return this.store.change((change) => edit(change, this.#memberIn(change.room)));
  }

  /** Acts, unless this member's request id has succeeded before. */
  actOnce(requestId: string | undefined, edit: (change: Change, member: Member) => void): void {
    const once = requestId === undefined ? undefined : { member: this.member.id, id: requestId };
    if (once && this.store.tables.hasDone(once)) return;
    this.store.change((change) => edit(change, this.#memberIn(change.room)), once);
  }

  /** Gives the caller a new seat. A browser may hold only one; a program may seat as many as it likes. */
  takeSeat(admit: (change: Change) => Member): Seated {
    if (this.isSeatedBrowser) throw new Refusal("already-seated", "This browser already has a seat in this game");
    return this.store.change((change) => handSeatTo(change.room, admit(change)));
  }

  #memberIn(room: Room): Member {
    const member = memberById(room, this.#memberId);
    if (!member) throw new Refusal("token-needed", "This needs a seat's token, as a Bearer token or a cookie");
    return member;
  }
}
