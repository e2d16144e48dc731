// The yardstick: it plays at random, but never confesses fatally or kills an ally.
import type { Sight } from "../../src/bots/index.ts";
import type { Random } from "../../src/engine/index.ts";
import type { Action } from "../../src/protocol/actions.ts";
import { actionsOf } from "../../src/protocol/options.ts";

function isBlunder(action: Action, { secrets, prompt }: Sight): boolean {
  const { seat, team, allies, tryals } = secrets;
  switch (action.type) {
    case "confess":
      return tryals.length === 1 || tryals[action.index] === "witch";
    case "reveal":
      // A pick from one's own row, for the Black Cat, is a confession in all but name.
      return prompt.target === seat && tryals[action.index] === "witch" && tryals.some((tryal) => tryal !== "witch");
    case "night":
      return team === "witches" && (action.kill === seat || allies.includes(action.kill));
    default:
      return false;
  }
}

/** One of the prompt's options at random, and then one of the actions that it stands for. */
export function baselineAction(sight: Sight, dice: Random): Action {
  const { options, cards } = sight.prompt;
  if (cards) return { type: "arrange", order: dice.shuffled(cards) };
  const choices = options.map((option) => actionsOf(option).filter((action) => !isBlunder(action, sight)));
  return dice.pick(dice.pick(choices.filter((actions) => actions.length > 0)));
}
