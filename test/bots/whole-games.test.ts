import { expect, test } from "vitest";
import { Match } from "../../scripts/simulate/match.ts";
import { randomAction } from "../../scripts/soak/random-game.ts";
import { chooseAction, newMind, observe } from "../../src/bots/index.ts";
import { stanceOf } from "../../src/bots/stance.ts";
import { isOffered } from "../../src/protocol/options.ts";
import { NO_OPTIONS, TABLE_OPTIONS } from "../../src/protocol/rules.ts";
import { diceOf } from "./seated.ts";

const SWITCHES = TABLE_OPTIONS.filter((option) => option !== "ghosts");
const LISTED = [
  ...[4, 6, 9, 12].map((players) => [players, []]),
  ...SWITCHES.filter((option) => option !== "shuffledPass" && option !== "extraWitch").map((option) => [7, [option]]),
  [2, ["ghosts"]],
  [3, ["ghosts"]],
];
/** At these tables the worlds are sampled, so a bot may miss a faint chance. */
const SAMPLED = [
  [5, ["shuffledPass"]],
  [7, ["extraWitch"]],
  [12, SWITCHES],
  [3, ["ghosts", "openConfession", "secretDead", "shuffledPass"]],
];

/** Plays a game out. One move in three is random, which leads to tables that bots alone would never make. */
function playOut(players, options, check) {
  const rules = { ...NO_OPTIONS, ...Object.fromEntries(options.map((option) => [option, true])) };
  new Match(`${players} ${options}`, players, rules).playOut((match) => (sight) => {
    const mind = newMind(sight.secrets.seat);
    for (const event of match.eventsOf(mind.seat)) observe(mind, event);
    const action = chooseAction(mind, sight, diceOf());
    check({ match, mind, sight, action });
    return match.dice.below(3) === 0 ? randomAction(sight.prompt, match.dice) : action;
  });
}

test.each([...LISTED, ...SAMPLED])(
  "with %i players and %j, a kept mind and a rebuilt one make one legal choice",
  (players, options) => {
    const kept = new Map();
    playOut(players, options, ({ match, sight, action }) => {
      const { seat } = sight.secrets;
      const { mind = newMind(seat), read = 0 } = kept.get(seat) ?? {};
      for (const event of match.eventsOf(seat, read)) observe(mind, event);
      kept.set(seat, { mind, read: match.told.length });
      expect(isOffered(sight.prompt.options, action), JSON.stringify(action)).toBe(true);
      expect(chooseAction(mind, sight, diceOf())).toEqual(action);
    });
  },
);

test.each(LISTED)("with %i players and %j, no bot ever rules out the truth", (players, options) => {
  playOut(players, options, ({ match, mind, sight }) => {
    const wronglyCleared = stanceOf(mind, sight.table, sight.secrets, diceOf()).players.filter(
      ({ seat, witch, hit }) => {
        const truth = match.state.players[seat];
        return (truth.witch && !(witch > 0)) || (truth.tryals.includes("witch") && !(hit > 0));
      },
    );
    expect(wronglyCleared).toEqual([]);
  });
});
