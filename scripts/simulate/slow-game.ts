// A game among people who answer when they get round to it. They play as bots do, and no deadline cuts a wait short.
import type { Sight } from "../../src/bots/index.ts";
import { awaitedSeats, outlookFor, type Random, randomStream } from "../../src/engine/index.ts";
import type { Action, Play } from "../../src/protocol/actions.ts";
import { actionsOf, isOffered } from "../../src/protocol/options.ts";
import type { Caution } from "../../src/protocol/orders.ts";
import { dropReason } from "../../src/room/orders/caution.ts";
import { fraction, reminderDelay, visitsAfter, WAKING_HOURS } from "./habits.ts";
import { Match, sightOf } from "./match.ts";
import { confessionWith, turnOrderFor } from "./orders.ts";

export interface Length {
  turns: number;
  /** The questions at which the game stood still for someone. A secret phase counts once, however many it waits for. */
  waits: number;
  days: number;
}

interface Person {
  seat: number;
  visits: Iterator<number, never>;
  nextVisit: number;
  /** When the reminder of the open question brings them. */
  reminded: number;
  order: Play[] | null;
  confession: Action | null;
}

const NEVER = Number.POSITIVE_INFINITY;
const arrivalOf = (person: Person): number => Math.min(person.nextVisit, person.reminded);

export class SlowGame {
  readonly #match: Match;
  /** Null if nobody leaves orders. */
  readonly #caution: Caution | null;
  readonly #reminders: Random;
  readonly #people: Person[];
  #now: number;
  #waits = 0;
  #waitedFor: number | null = null;
  /** What is left of the order that is being carried out. */
  #plan: { seat: number; turnCount: number; plays: Play[] } | null = null;

  constructor(seed: string, players: number, caution: Caution | null) {
    this.#match = Match.dealt(seed, players);
    const { key } = this.#match.state;
    this.#caution = caution;
    this.#reminders = randomStream(key, "reminders");
    this.#now = fraction(randomStream(key, "start")) * WAKING_HOURS;
    this.#people = Array.from({ length: players }, (_, seat) => {
      const visits = visitsAfter(this.#now, randomStream(key, `visits/${seat}`));
      return { seat, visits, nextVisit: visits.next().value, reminded: NEVER, order: null, confession: null };
    });
  }

  play(): Length {
    const start = this.#now;
    while (!this.#match.state.over) {
      this.#noteWait();
      this.#visit(this.#people.reduce((first, other) => (arrivalOf(other) < arrivalOf(first) ? other : first)));
    }
    return { turns: this.#match.state.turnCount, waits: this.#waits, days: (this.#now - start) / WAKING_HOURS };
  }

  #awaited(): Person[] {
    const seats = awaitedSeats(this.#match.state);
    return this.#people.filter(({ seat }) => seats.includes(seat));
  }

  #noteWait(): void {
    const { question } = this.#match.state;
    if (question === this.#waitedFor) return;
    this.#waitedFor = question;
    this.#waits++;
    for (const person of this.#people) person.reminded = NEVER;
    for (const person of this.#awaited()) person.reminded = this.#now + reminderDelay(this.#reminders);
  }

  /** The visitor stays for as long as they are asked anything, and leaves a fresh order behind. */
  #visit(person: Person): void {
    const match = this.#match;
    const { seat } = person;
    this.#now = arrivalOf(person);
    person.reminded = NEVER;
    if (person.nextVisit === this.#now) person.nextVisit = person.visits.next().value;
    while (this.#awaited().includes(person)) {
      const sight = sightOf(match.state, seat);
      if (this.#caution && sight.prompt.kind === "night") person.confession = confessionWith(match, sight);
      this.#move(seat, match.askBot(sight).action);
      this.#followOrders();
    }
    if (this.#caution && !match.state.over && match.state.players[seat]?.alive)
      person.order = turnOrderFor(match, seat);
  }

  #move(seat: number, action: Action): void {
    const events = this.#match.move(seat, action);
    if (this.#plan?.turnCount !== this.#match.state.turnCount) this.#plan = null;
    for (const person of this.#people) {
      if (this.#caution && dropReason(this.#caution, person.seat, events)) person.order = null;
    }
  }

  #followOrders(): void {
    for (const person of this.#awaited()) {
      const action = this.#orderedAction(person, sightOf(this.#match.state, person.seat));
      if (!action) continue;
      this.#move(person.seat, action);
      this.#followOrders();
      return;
    }
  }

  /** As in the room: an illegal order is dropped, a blind pick is left to chance, and the gavel undoes a confession. */
  #orderedAction(person: Person, { table, prompt: { kind, options, target } }: Sight): Action | null {
    const { seat, order, confession } = person;
    const { state, dice } = this.#match;
    if (kind === "confession") return confession && table.gavel === seat ? { type: "pass" } : confession;
    if (order && isOffered(options, { type: "draw" })) {
      person.order = null;
      const isLegal = !("refusal" in outlookFor(state, seat, order));
      if (isLegal) this.#plan = { seat, turnCount: state.turnCount, plays: order };
    }
    if (this.#plan?.seat !== seat) return null;
    if (kind === "reveal" && target !== seat) return dice.pick(options.flatMap(actionsOf));
    if (kind !== "turn") return null;
    const { plays } = this.#plan;
    for (let play = plays.shift(); play; play = plays.shift()) if (isOffered(options, play)) return play;
    return isOffered(options, { type: "end" }) ? { type: "end" } : { type: "draw" };
  }
}
