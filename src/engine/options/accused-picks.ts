import type { Tryal } from "../../protocol/cards.ts";
import { announce, randomFor } from "../game.ts";
import type { Variant } from "../rulebook.ts";
import { playerAt } from "../seats.ts";
import type { GameState, RevealStep } from "../state.ts";
import { type Behaviour, placesIn } from "../steps/behaviour.ts";
import { resolveReveal } from "../steps/reveal.ts";

const FEWEST_FACE_DOWN = 4;
const HARM: Record<Tryal, number> = { "not-witch": 0, constable: 1, witch: 2 };

function lessHarmful(state: GameState, owner: number, places: number[]): number {
  const { tryals } = playerAt(state, owner);
  const harmAt = (index: number): number => HARM[tryals[index] ?? "witch"];
  return places.reduce((best, index) => (harmAt(index) < harmAt(best) ? index : best));
}

const ownersPick = (step: RevealStep, pointed: number[]): Behaviour => ({
  question: {
    kind: "reveal",
    seat: step.target,
    liveOnly: true,
    options: () => [{ type: "reveal", index: pointed }],
    details: () => ({ target: step.target }),
    answer(game, action) {
      if (action.type === "reveal") resolveReveal(game, step, action.index);
    },
    expire: (game) => resolveReveal(game, step, lessHarmful(game.state, step.target, pointed)),
  },
});

/** When another player would turn up one of four or five Tryals, chance points at two and their owner picks. */
export const accusedPicks: Variant = (base) => ({
  reveal(step) {
    const { by, target, pointed } = step;
    if (pointed) return ownersPick(step, pointed);
    const usual = base.reveal(step);
    return {
      ...usual,
      advance(game) {
        if (usual.advance?.(game) === "go on") return "go on";
        const { tryals } = playerAt(game.state, target);
        if (by === null || by === target || tryals.length < FEWEST_FACE_DOWN) return "ask";
        step.pointed = randomFor(game, "point").shuffled(placesIn(tryals)).slice(0, 2).sort();
        announce(game, { type: "pointed", seat: target, by });
        return "ask";
      },
    };
  },
});
