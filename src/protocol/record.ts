import * as z from "zod";
import { action } from "./actions.ts";
import { seat, team, time } from "./basics.ts";
import { anyEvent } from "./events.ts";
import { position } from "./position.ts";
import { characterMode } from "./settings.ts";
import { table, tableSeat } from "./table.ts";

/** Everything that can move a game on. */
export const input = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), seat, action }),
  z.object({ type: z.literal("deadline") }),
  z.object({ type: z.literal("abandon") }),
]);
export type Input = z.infer<typeof input>;

export const recordStep = z.object({
  at: time,
  input: input.nullable().describe("Null for talk and other events around the game"),
  events: z.array(anyEvent).describe("Secret ones too"),
  changes: z
    .object({ fields: table.partial(), seats: z.array(z.tuple([seat, tableSeat.partial()])) })
    .nullable()
    .describe("What the input changed on the table, with every card face up"),
});

export const gameRecord = z
  .object({
    format: z.literal(1),
    id: z.string(),
    commitment: z.string().describe("SHA-256 of the key's bytes, as the lobby showed it"),
    key: z.string().describe("The server's key, in hex"),
    randomness: z.array(z.string()),
    lobby: z.array(z.string()).describe("The names as the start froze them, before the seats were shuffled"),
    names: z.array(z.string()).describe("The names by seat, at the start"),
    characters: characterMode,
    position: position.nullable(),
    opening: z.object({ at: time, events: z.array(anyEvent), table }).describe("The deal, with every card face up"),
    steps: z.array(recordStep),
    winner: team.nullable(),
  })
  .meta({ id: "Record" });
export type GameRecord = z.infer<typeof gameRecord>;
