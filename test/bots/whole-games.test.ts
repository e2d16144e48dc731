import { expect, test } from "vitest";
import { randomAction } from "../../scripts/soak/random-game.ts";
import { decide, newMind, observe } from "../../src/bots/index.ts";
import { awaitedSeats, randomStream, stagedKey } from "../../src/engine/index.ts";
import { isOffered } from "../../src/protocol/options.ts";
import { deal } from "../support/story.ts";
import { decision, oddsFor } from "./seated.ts";

const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Plays a game out. One move in three is random, which leads to tables that bots alone would never make. */
function playOut(players, characters, check) {
  const seed = `${players} ${characters}`;
  const game = deal(players, characters, seed);
  const random = randomStream(stagedKey(seed), "whims");
  while (!game.state.over) {
    const seat = random.pick(awaitedSeats(game.state));
    const decided = decision(game, seat);
    check(game, seat, decided);
    game.move(seat, random.below(3) === 0 ? randomAction(game.prompt(seat), random) : decided.action);
  }
}

test.each(SIZES)("with %i players, every action is offered", (players) => {
  for (const characters of ["deal", "choose", "none"]) {
    playOut(players, characters, (game, seat, { action }) => {
      expect(isOffered(game.prompt(seat).options, action), JSON.stringify(action)).toBe(true);
    });
  }
});

test.each(SIZES)("with %i players, no bot ever rules out the truth", (players) => {
  playOut(players, "deal", (game, seat) => {
    const odds = oddsFor(game, seat);
    const wronglyCleared = game.state.players.filter(
      ({ alive, witch, tryals }, other) =>
        alive && ((witch && odds[other].witch === 0) || (tryals.includes("witch") && odds[other].hit === 0)),
    );
    expect(wronglyCleared).toEqual([]);
  });
});

test.each(SIZES)("with %i players, a mind that was rebuilt decides as one that was kept", (players) => {
  const minds = Array.from({ length: players }, (_, seat) => ({ mind: newMind(seat), read: 0 }));
  playOut(players, "deal", (game, seat, rebuilt) => {
    const kept = minds[seat];
    const events = game.heardBy(seat);
    for (const event of events.slice(kept.read)) observe(kept.mind, event);
    kept.read = events.length;
    const sight = { table: game.table(), secrets: game.secrets(seat), prompt: game.prompt(seat) };
    expect(decide(kept.mind, sight, randomStream(stagedKey("dice"), "bot"))).toEqual(rebuilt);
  });
});
