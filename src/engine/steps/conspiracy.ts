import type { Tryal } from "../../protocol/cards.ts";
import { isImmune } from "../abilities.ts";
import { checkWin } from "../effects/win.ts";
import { announce, type Game, randomFor, whisper } from "../game.ts";
import { itemAt, takeAt } from "../piles.ts";
import type { Pass } from "../rulebook.ts";
import { leftOf, living, livingWhere, playerAt, rightOf } from "../seats.ts";
import type { Behaviour } from "./behaviour.ts";

/** With no drawer, chance makes the Black Cat's reveal. */
export function beginConspiracy(game: Game, drawer: number | null): void {
  const { state } = game;
  state.stack.push({ kind: "conspiracy" });
  const [holder] = livingWhere(state, (player) => player.front.includes("black-cat"));
  if (holder === undefined) return;
  if (isImmune(state, holder, "black-cat")) announce(game, { type: "unharmed", seat: holder, card: "black-cat" });
  else state.stack.push({ kind: "reveal", by: drawer, target: holder, cause: "black-cat" });
}

/** Each takes from the player on their left. */
export function passToTheRight(game: Game, seats: number[], given: Tryal[]): Pass[] {
  announce(game, { type: "conspiracy", seats });
  return seats.map((seat, place) => ({
    got: itemAt(given, (place + 1) % seats.length),
    to: rightOf(game.state, seat),
    from: leftOf(game.state, seat),
  }));
}

/** The picks are blind, so chance makes them and nobody is waited for. */
function passTryals(game: Game): void {
  const { state } = game;
  const seats = living(state);
  const random = randomFor(game, "pass");
  const given = seats.map((seat) => {
    const { tryals } = playerAt(state, seat);
    return takeAt(tryals, random.below(tryals.length));
  });
  const passes = game.rulebook.pass(game, seats, given, random);
  seats.forEach((seat, place) => {
    const player = playerAt(state, seat);
    const { got, to, from } = itemAt(passes, place);
    const converted = got === "witch" && !player.witch;
    player.witch ||= converted;
    player.tryals = random.shuffled([...player.tryals, got]);
    whisper(game, [seat], { type: "passed", seat, gave: itemAt(given, place), to, got, from, converted });
  });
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
