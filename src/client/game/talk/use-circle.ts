// Which circle a player is writing in. Nothing typed may reach a wider one than they last chose, unless they choose again.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../../protocol/view.ts";
import { recall, remember } from "../../storage.ts";
import type { TabCircle } from "../unread.tsx";
import { type Game, isAlive } from "../use-game.ts";

interface Choice {
  circle: TabCircle;
  /** The talk was open, uncovered, during a ballot: a witch could have been whispering. It is so for every role. */
  guarded: boolean;
}

interface Circles {
  circle: TabCircle;
  /** The town is shown in place of what may have been chosen, so it has no field to type in until it is chosen too. */
  guarded: boolean;
  choose(circle: TabCircle): void;
  unguard(): void;
}

const keyOf = ({ id, you }: View): string => `circle:${id}:${you?.name}`;
const choiceIn = (view: View): Choice => recall(keyOf(view), { circle: "town", guarded: false });

/** Makes the talk open at this circle. */
export const chooseCircle = (view: View, circle: TabCircle): void =>
  remember(keyOf(view), { ...choiceIn(view), circle });

/** The choice outlasts the sheet, the cover and the page. */
export function useCircle({ view }: Game, lifted: boolean): Circles {
  const [choice, setChoice] = useState(() => choiceIn(view));
  function change(changed: Partial<Choice>): void {
    setChoice({ ...choice, ...changed });
    remember(keyOf(view), { ...choice, ...changed });
  }

  const couldWhisper = lifted && isAlive(view) && (view.phase === "dawn" || view.phase === "night");
  useLayoutEffect(() => {
    if (couldWhisper && !choice.guarded) change({ guarded: true });
  }, [couldWhisper, choice.guarded]);

  // Whoever is in a circle as it closes stays there, or the rest of a sentence would go to the town. Nobody enters one.
  const shown = useRef<TabCircle>("town");
  const wanted = choice.circle === "witches" && !lifted ? "town" : choice.circle;
  const isShut = wanted !== "town" && wanted !== shown.current && !view.you?.channels.includes(wanted);
  shown.current = isShut ? "town" : wanted;

  return {
    circle: shown.current,
    guarded: isShut || (choice.guarded && !lifted),
    choose: (circle) => change(circle === "town" && !lifted && choice.circle === "witches" ? {} : { circle }),
    unguard: () => change({ circle: "town", guarded: false }),
  };
}
