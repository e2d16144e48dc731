import type { Action, Option, Prompt } from "../protocol/actions.ts";
import type { Character } from "../protocol/cards.ts";
import { actionsOf } from "../protocol/options.ts";
import type { Secrets, Table } from "../protocol/table.ts";
import { anyOf, bestOf, type Dice } from "./choose.ts";
import { cheapestTryal, confessionAction } from "./confess.ts";
import { currentBelief, type Mind } from "./mind.ts";
import { dawnAction, nightAction } from "./night.ts";
import { remarkOn } from "./remark.ts";
import { type Stance, stanceOf } from "./stance.ts";
import { arranged } from "./turn/deck.ts";
import { turnAction } from "./turn/turn.ts";

/** All that a seat can see when it is asked. */
export interface Sight {
  table: Table;
  secrets: Secrets;
  prompt: Prompt;
}

export interface Decision {
  action: Action;
  /** Whom the bot says that it suspects. */
  suspect?: number;
}

/** Best first, and the same for both teams, because the pick is public. */
const FAVOURITES: Character[] = [
  "will-griggs",
  "samuel-parris",
  "rebecca-nurse",
  "ann-putnam",
  "thomas-danforth",
  "giles-corey",
  "tituba",
  "john-proctor",
  "william-phips",
  "george-burroughs",
  "cotton-mather",
  "martha-corey",
  "mary-warren",
  "abigail-williams",
  "sarah-good",
];

function answer(stance: Stance, prompt: Prompt, first: Option): Action | undefined {
  const { secrets, dice } = stance;
  switch (first.type) {
    case "character": {
      const character = bestOf(first.character, (each) => -FAVOURITES.indexOf(each), dice);
      return character && { type: "character", character };
    }
    case "dawn":
      return dawnAction(stance, first.cat);
    case "night":
      return nightAction(stance, first.kill, first.protect);
    case "arrange":
      return { type: "arrange", order: arranged(stance, prompt.cards ?? []) };
    case "reveal":
      if (prompt.target === secrets.seat) return { type: "reveal", index: cheapestTryal(secrets) };
      return anyOf(actionsOf(first), dice);
    default:
      return (prompt.kind === "confession" ? confessionAction : turnAction)(stance, prompt.options.flatMap(actionsOf));
  }
}

/** Answers a prompt with one of its options. The mind must have observed all the events that led to `table`. */
export function decide(mind: Mind, { table, secrets, prompt }: Sight, dice: Dice): Decision {
  const stance = stanceOf(currentBelief(mind, table), table, secrets, mind.style, dice);
  // The remark is drawn first, so that no secret can shift the dice that decide it.
  const suspect = remarkOn(stance, prompt);
  const [first] = prompt.options;
  const action = first && answer(stance, prompt, first);
  if (!action) throw new Error(`The bot has no answer to the ${prompt.kind} prompt`);
  return suspect === undefined ? { action } : { action, suspect };
}
