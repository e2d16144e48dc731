import type { JSX } from "preact";
import { questions } from "#text/questions.ts";
import { nameAt } from "../../../text/cast.ts";
import { Emblem } from "../../ui/emblem.tsx";
import { useCover } from "../cover.tsx";
import type { QuestionProps } from "../dock/question.ts";
import { EMBLEMS, type Field, linesOf, picksIn } from "./ballot-lines.ts";

/** Which of this player's answers count, what they have answered, and what their allies have. */
export function BallotHints({ game: { view, cast }, prompt }: QuestionProps): JSX.Element | null {
  const { lifted } = useCover();
  if (!lifted || !view.you || (prompt.kind !== "dawn" && prompt.kind !== "night")) return null;
  const { team, tryals, picks, channels } = view.you;
  const counts = (field: Field): boolean => (field === "protect" ? tryals.includes("constable") : team === "witches");
  return (
    <ul class="ballot-hints parchment" data-part="hints">
      {linesOf(prompt).map(([field]) => {
        const own = picksIn(prompt.answer)[field];
        return (
          <li key={field}>
            <Emblem name={EMBLEMS[field]} /> {counts(field) ? <b>{questions.counts[field]}</b> : questions.guess[field]}
            {own !== undefined && ` (${nameAt(cast, own)})`}
          </li>
        );
      })}
      {picks.map(({ seat, action }) => {
        const { cat, kill = cat } = picksIn(action);
        return (
          kill !== undefined && (
            <li key={seat}>
              <Emblem name="witches" /> {questions.allyPicks(nameAt(cast, seat), nameAt(cast, kill))}
            </li>
          )
        );
      })}
      {channels.includes("witches") && view.you.allies.length > 0 && (
        <li>
          <Emblem name="talk" /> {questions.witchChatOpen}
        </li>
      )}
    </ul>
  );
}
