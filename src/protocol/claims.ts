import * as z from "zod";
import { seat, tryal } from "./basics.ts";

export const claim = z
  .discriminatedUnion("type", [
    z.object({ type: z.literal("suspect"), seat }),
    z.object({ type: z.literal("trust"), seat }),
    z.object({ type: z.literal("constable") }),
    z.object({ type: z.literal("gave"), tryal }).describe("In the last Conspiracy"),
    z.object({ type: z.literal("got"), tryal }).describe("In the last Conspiracy"),
  ])
  .meta({ id: "Claim" });
export type Claim = z.infer<typeof claim>;
