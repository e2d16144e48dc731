import { canUse, spendUseOf } from "../abilities.ts";
import type { Variant } from "../rulebook.ts";
import { livingPlayers } from "../seats.ts";
import { confess, confessionsWith, endNight } from "../steps/confession.ts";

/** A confession is public and final the moment that it is made. A pass is private, and can still be changed. */
export const openConfession: Variant = () => ({
  confession: (step) => ({
    advance({ state }) {
      // A death may now give Martha another neighbour while the phase is open, and her choices must not change.
      step.excused = livingPlayers(state).filter((seat) => canUse(state, seat, "confess-free"));
      return "ask";
    },
    question: {
      kind: "confession",
      answers: step.answers,
      asked: (state) => livingPlayers(state).filter((seat) => (step.answers[seat]?.type ?? "pass") === "pass"),
      options: (state, seat) => confessionsWith(state, seat, step.excused?.includes(seat) ?? false),
      hear(game, seat, action) {
        if (action.type === "confess-free") spendUseOf(game.state, seat, "confess-free");
        confess(game, seat, action);
      },
      close: (game) => endNight(game, step),
    },
  }),
});
