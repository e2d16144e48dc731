import { isImmune } from "../abilities.ts";
import { checkWin } from "../effects/win.ts";
import { announce, type Game, randomFor, whisper } from "../game.ts";
import { takeAt } from "../piles.ts";
import { leftOf, living, livingWhere, playerAt, rightOf } from "../seats.ts";
import type { Behaviour } from "./behaviour.ts";

export function beginConspiracy(game: Game, drawer: number): void {
  const { state } = game;
  state.stack.push({ kind: "conspiracy" });
  const [holder] = livingWhere(state, (player) => player.front.includes("black-cat"));
  if (holder === undefined) return;
  if (isImmune(state, holder, "black-cat")) announce(game, { type: "unharmed", seat: holder, card: "black-cat" });
  else state.stack.push({ kind: "reveal", by: drawer, target: holder, cause: "black-cat" });
}

/** The picks are blind, so chance makes them and nobody is waited for. */
function passTryals(game: Game): void {
  const { state } = game;
  const seats = living(state);
  const random = randomFor(game, "pass");
  const given = new Map(
    seats.map((seat) => {
      const { tryals } = playerAt(state, seat);
      return [seat, takeAt(tryals, random.below(tryals.length))];
    }),
  );
  announce(game, { type: "conspiracy", seats });
  for (const [seat, gave] of given) {
    const player = playerAt(state, seat);
    const from = leftOf(state, seat);
    const got = given.get(from) ?? gave;
    const converted = got === "witch" && !player.witch;
    player.witch ||= converted;
    player.tryals = random.shuffled([...player.tryals, got]);
    whisper(game, [seat], { type: "passed", seat, gave, to: rightOf(state, seat), got, from, converted });
  }
}

export const conspiracy = (): Behaviour => ({
  advance(game) {
    game.state.stack.pop();
    passTryals(game);
    game.state.discard.push("conspiracy");
    checkWin(game);
    return "go on";
  },
});
