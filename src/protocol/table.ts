import * as z from "zod";
import { action } from "./actions.ts";
import { card, character, count, seat, team, tryal } from "./basics.ts";

export const phase = z.enum(["lobby", "characters", "dawn", "turn", "night", "confession", "over"]);
export type Phase = z.infer<typeof phase>;

/** A seat as the rules see it. */
export const tableSeat = z.object({
  alive: z.boolean(),
  ghost: z.literal(true).optional().describe("Nobody sits here: it has Tryals but no hand, and is never asked"),
  character: character.nullable(),
  ability: character.nullable().describe("Whose ability the seat has now: differs for Martha, and null for the dead"),
  usesLeft: count.nullable().describe("Of a limited ability"),
  hand: count,
  hidden: count,
  revealed: z.array(tryal),
  front: z.array(card).describe("An Alibi here is Will Griggs's, worth 7"),
  points: count,
  limit: count,
  team: team.nullable().describe("Shown for the dead, unless `secretDead` hides it, and for all at the end"),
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
  losers: z.array(seat).describe("The seats that lost although their team won"),
  witchCards: count.describe("How many the game has, face up or down"),
  gavel: seat.nullable(),
  deck: count,
  night: z
    .object({ earliest: count, latest: count })
    .nullable()
    .describe("While Night is hidden in the deck: the fewest and the most cards that can lie above it"),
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
  peeks: z
    .array(z.object({ target: seat, tryal, stale: z.boolean().describe("A Conspiracy has come since") }))
    .describe("What you have seen of the ghosts' Tryals, oldest first"),
  picks: z
    .array(z.object({ seat, action }))
    .describe("Living allies' current picks, while Dawn or a Night ballot is open"),
});
export type Secrets = z.infer<typeof secrets>;
