// Whether playing few cards gives a witch away.
import type { Told } from "../../src/engine/index.ts";
import { ratio, shown } from "./estimate.ts";

interface Seat {
  isWitch: boolean;
  turns: number;
  /** The turns on which it played a card, and the last of them. */
  playing: number;
  lastPlayed: number;
  cards: number;
}

/** Sums over one game. A guess is made at each turn, once everyone alive has had one. */
export type Tells = Record<
  "byCards" | "byTurns" | "byChance" | "witchTurns" | "witchPlays" | "townTurns" | "townPlays",
  number
>;

const witchShare = (seats: Seat[]): number => seats.filter(({ isWitch }) => isWitch).length / seats.length;

/** The chance that the seat with the lowest score is a witch's, with ties drawn by lot. */
function findsWitch(seats: Seat[], scoreOf: (seat: Seat) => number): number {
  const least = Math.min(...seats.map(scoreOf));
  return witchShare(seats.filter((seat) => scoreOf(seat) === least));
}

export function tellsOf(told: Told[]): Tells {
  const tells = { byCards: 0, byTurns: 0, byChance: 0, witchTurns: 0, witchPlays: 0, townTurns: 0, townPlays: 0 };
  const living = new Map<number, Seat>();
  for (const { event } of told) {
    if (event.type === "dealt") {
      living.set(event.seat, {
        isWitch: event.tryals.includes("witch"),
        turns: 0,
        playing: 0,
        lastPlayed: 0,
        cards: 0,
      });
    }
    if (event.type === "died") living.delete(event.seat);
    const seat = "seat" in event && event.seat !== null ? living.get(event.seat) : undefined;
    if (!seat) continue;
    if (event.type === "passed") seat.isWitch ||= event.converted;
    if (event.type === "played") {
      seat.cards++;
      if (seat.lastPlayed === seat.turns) continue;
      Object.assign(seat, { playing: seat.playing + 1, lastPlayed: seat.turns });
      tells[seat.isWitch ? "witchPlays" : "townPlays"]++;
    }
    if (event.type !== "turn") continue;
    const seats = [...living.values()];
    if (seats.every(({ turns }) => turns > 0)) {
      tells.byCards += findsWitch(seats, ({ cards }) => cards);
      tells.byTurns += findsWitch(seats, ({ playing, turns }) => playing / turns);
      tells.byChance += witchShare(seats);
    }
    seat.turns++;
    tells[seat.isWitch ? "witchTurns" : "townTurns"]++;
  }
  return tells;
}

export function tellRows(games: Tells[]): [string, string][] {
  const of = (name: keyof Tells, scale = 1): number[] => games.map((tells) => scale * tells[name]);
  return [
    ["turns on which a townsperson plays, %", shown(ratio(of("townPlays", 100), of("townTurns")))],
    ["turns on which a witch plays, %", shown(ratio(of("witchPlays", 100), of("witchTurns")))],
    ["fewest cards played finds a witch, × chance", shown(ratio(of("byCards"), of("byChance")), 2)],
    ["fewest turns played finds a witch, × chance", shown(ratio(of("byTurns"), of("byChance")), 2)],
  ];
}
