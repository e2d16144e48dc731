import type { Action, Prompt } from "../../../protocol/actions.ts";
import { optionsOf } from "../dock/question.ts";

export type Field = "cat" | "kill" | "protect";
type Picks = Partial<Record<Field, number>>;

export const EMBLEMS = { cat: "black-cat", kill: "dagger", protect: "gavel" } as const;

/** The ballot's lines, each with the seats that it allows. With no Constable left there is no gavel to give. */
export function linesOf({ options }: Prompt): [Field, number[]][] {
  const [dawn] = optionsOf(options, "dawn");
  if (dawn) return [["cat", dawn.cat]];
  const nights = optionsOf(options, "night");
  const { kill = [], protect } = nights.find((night) => night.protect) ?? nights[0] ?? {};
  const lines: [Field, number[]][] = [["kill", kill]];
  return protect ? [...lines, ["protect", protect]] : lines;
}

export function picksIn(action: Action | null): Picks {
  return action?.type === "dawn" || action?.type === "night" ? action : {};
}
