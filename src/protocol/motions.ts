import * as z from "zod";
import { seat, time } from "./basics.ts";
import { seconds } from "./settings.ts";

export const proposal = z
  .discriminatedUnion("type", [
    z.object({ type: z.literal("pause") }),
    z.object({ type: z.literal("resume") }),
    z.object({ type: z.literal("end") }).describe("End the game with no winner"),
    z.object({
      type: z.literal("pace"),
      turnSeconds: seconds.nullable(),
      confessSeconds: seconds.nullable().optional(),
    }),
    z.object({ type: z.literal("host") }).describe("Make the proposer the host"),
    z.object({ type: z.literal("offer"), seat }).describe("Offer a seat that the bot plays to a newcomer"),
  ])
  .meta({ id: "Proposal" });
export type Proposal = z.infer<typeof proposal>;

export const motionView = z.object({
  id: z.int(),
  proposal,
  by: z.string().describe("The proposer's name"),
  agreed: z.array(z.string()).describe("Names"),
  refused: z.array(z.string()).describe("Names"),
  needed: z.int().describe("How many more must agree"),
  vetoUntil: time.nullable().describe("An offer waits until then, so that the seat's owner can refuse"),
  expires: time,
});
export type MotionView = z.infer<typeof motionView>;
