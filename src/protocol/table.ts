import * as z from "zod";
import { action } from "./actions.ts";
import { card, character, count, seat, team, tryal } from "./basics.ts";

export const phase = z.enum(["lobby", "characters", "dawn", "turn", "night", "confession", "over"]);
export type Phase = z.infer<typeof phase>;

/** A seat as the rules see it. */
export const tableSeat = z.object({
  alive: z.boolean(),
  character: character.nullable(),
  ability: character.nullable().describe("Whose ability the seat has now: differs for Martha, and null for the dead"),
  usesLeft: count.nullable().describe("Of a limited ability"),
  hand: count,
  hidden: count,
  revealed: z.array(tryal),
  front: z.array(card).describe("An Alibi here is Will Griggs's, worth 7"),
  points: count,
  limit: count,
  team: team.nullable().describe("Shown for the dead, and for all once the game is over"),
  cards: z.array(card).nullable().describe("The hand, once the game is over"),
  tryals: z.array(tryal).nullable().describe("The face-down row, once the game is over"),
});
export type TableSeat = z.infer<typeof tableSeat>;

/** The table as the rules show it to everyone. */
export const table = z.object({
  phase,
  turn: seat.nullable(),
  asked: seat.nullable().describe("Who has the open question. Null in a secret phase"),
  winner: team.nullable(),
  gavel: seat.nullable(),
  deck: count,
  scried: z.boolean().describe("Tituba has looked at the deck since the last Night, so Night may come at any time"),
  discard: z.array(card),
  seats: z.array(tableSeat),
});
export type Table = z.infer<typeof table>;

/** What the rules show to one seat alone. */
export const secrets = z.object({
  seat,
  team,
  allies: z.array(seat).describe("The other witches, as last met at Dawn or Night"),
  hand: z.array(card),
  tryals: z.array(tryal).describe("Face down, in row order"),
  picks: z
    .array(z.object({ seat, action }))
    .describe("Living allies' current picks, while Dawn or a Night ballot is open"),
});
export type Secrets = z.infer<typeof secrets>;
