import * as z from "zod";
import { action } from "./actions.ts";
import { card, character, count, seat, team, time, tryal } from "./basics.ts";
import { proposal } from "./motions.ts";

const cards = z.array(card);
const seats = z.array(seat);

function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/** What the rules tell everyone. */
const publicEvents = [
  event("characters", { characters: z.array(character) }),
  event("dawn", {}),
  event("cat-given", { seat }),
  event("turn", { seat }),
  event("turn-skipped", { seat }),
  event("turn-missed", { seat }),
  event("drew", { seat, count, ability: character.optional() }).describe("`ability`: the one that caused the draw"),
  event("drew-black", { seat, card: z.enum(["conspiracy", "night"]) }),
  event("played", {
    seat,
    card,
    target: seat,
    to: seat.optional(),
    pick: card.optional(),
    as: z.literal("witness").optional(),
    points: count.optional().describe("The points afterwards, if the play changed someone's"),
  }),
  event("discarded", {
    seat,
    cards,
    cause: z.enum(["alibi", "arson", "reveal", "abigail", "matchmakers", "death"]),
  }),
  event("robbed", { seat, to: seat, count }),
  event("unharmed", { seat, card }).describe("An ability made Arson, Robbery, the Black Cat or Matchmaker do nothing"),
  event("salvaged", { seat, card }),
  event("scried", { seat }),
  event("revealed", { seat, tryal, cause: z.enum(["accusation", "black-cat", "confession"]), by: seat.nullable() }),
  event("confessed-free", { seat }),
  event("died", {
    seat,
    cause: z.enum(["witch-card", "last-tryal", "night", "matchmaker"]),
    team,
    tryals: z.array(tryal).describe("The rest of the row, turned up now"),
  }),
  event("inherited", { seat, from: seat, count }),
  event("left-game", { seat, cards }).describe("The two-player rule took these cards out"),
  event("conspiracy", { seats }).describe("Each of these took a Tryal from the next"),
  event("gavel", { seat: seat.nullable() }).describe("The ballot has closed, and confession opens"),
  event("night-pick", { seat, outcome: z.enum(["killed", "gavel", "asylum", "confessed", "already-dead"]) }),
  event("morning", { shuffled: z.boolean() }),
  event("over", { winner: team.nullable() }),
] as const;

/** What the rules tell one seat, or nobody, until the game is over. */
const secretEvents = [
  event("dealt", { seat, tryals: z.array(tryal) }),
  event("received", { seat, cards }),
  event("passed", { seat, gave: tryal, to: seat, got: tryal, from: seat, converted: z.boolean() }),
  event("witches-met", { seats }),
  event("deck-order", { cards, by: seat.nullable() }).describe("Top first, after a shuffle or as `by` arranged it"),
  event("ballot", {
    phase: z.enum(["dawn", "night"]),
    answers: z.array(action.nullable()).describe("By seat"),
    witches: seats,
    constable: seat.nullable(),
  }),
] as const;

export const gameEvent = z.discriminatedUnion("type", [...publicEvents, ...secretEvents]);
export type GameEvent = z.infer<typeof gameEvent>;

export const channel = z.enum(["town", "witches", "graveyard", "last-words"]);
export type Channel = z.infer<typeof channel>;

export const absence = z.enum(["missed", "away", "left"]).describe("Two missed turns, a trip, or a seat given up");
export type Absence = z.infer<typeof absence>;

/** What happens around the game. All of it is public, but for messages in the secret channels. */
const roomEvents = [
  event("joined", { name: z.string(), bot: z.boolean() }),
  event("left", { name: z.string(), removed: z.boolean() }),
  event("host", { name: z.string() }),
  event("started", {}),
  event("message", {
    channel,
    seat: seat.nullable().describe("Null for the moderator, and in the lobby, where seats still move"),
    name: z.string(),
    text: z.string().describe("Empty for waived last words"),
    mentions: z.array(z.string()).describe("Names"),
  }),
  event("remark", { seat, suspect: seat }).describe("A bot says whom it suspects"),
  event("paused", { by: z.string().nullable().describe("A name, or null after a vote") }),
  event("resumed", { by: z.string().nullable() }),
  event("slept", {}),
  event("woke", { by: z.string() }),
  event("pace", { turnSeconds: count.nullable(), confessSeconds: count.nullable() }),
  event("proposed", { motion: z.int(), by: z.string(), proposal }),
  event("decided", { motion: z.int(), proposal, outcome: z.enum(["passed", "refused", "vetoed", "lapsed"]) }),
  event("stand-in", { seat, reason: absence }).describe("The bot now plays this seat"),
  event("returned", { seat }),
  event("handed-over", { seat, from: z.string(), name: z.string() }),
  event("rematch", { id: z.string(), by: z.string() }),
] as const;

export const anyEvent = z
  .discriminatedUnion("type", [...publicEvents, ...secretEvents, ...roomEvents])
  .meta({ id: "Event" });
export type AnyEvent = z.infer<typeof anyEvent>;

export const loggedEvent = z.intersection(
  z.object({
    n: z.int().describe("This viewer's own count, from 1 without gaps"),
    at: time,
    late: z.literal(true).optional().describe("It happened earlier, and has only now become visible"),
  }),
  anyEvent,
);
export type LoggedEvent = z.infer<typeof loggedEvent>;

export const eventPage = z.object({ events: z.array(loggedEvent), cursor: count, more: z.boolean() });
export type EventPage = z.infer<typeof eventPage>;
