import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { questions } from "#text/questions.ts";
import { nameAt } from "../../../text/cast.ts";
import { useCover } from "../cover.tsx";
import { optionsOf, type QuestionProps, useAnswer } from "../dock/question.ts";
import { Tray } from "../dock/tray.tsx";
import { Confirm } from "./confirm.tsx";
import { TryalRow } from "./tryal-row.tsx";

export function Reveal({ game, prompt }: QuestionProps): JSX.Element {
  const [answer, busy] = useAnswer({ game, prompt });
  const [index, setIndex] = useState<number | null>(null);
  const { lifted } = useCover();
  const own = prompt.target === game.cast.you;
  const faces = own && lifted ? game.view.you?.tryals : undefined;
  const fatal = index !== null && faces?.[index] === "witch";
  const places = optionsOf(prompt.options, "reveal").flatMap((option) => option.index);
  const isPointedAt = places.length < (game.view.you?.tryals.length ?? 0);
  const ownGuide = isPointedAt ? questions.revealPointed : questions.revealOwn;
  const guide = own ? ownGuide : questions.reveal(nameAt(game.cast, prompt.target ?? 0));
  const confirm = index === null ? null : (): void => answer({ type: "reveal", index });
  return (
    <Tray
      guide={fatal ? <b class="error">{questions.fatal.witch}</b> : guide}
      actions={<Confirm label={questions.turnUp} busy={busy} fatal={fatal} onConfirm={confirm} />}
    >
      <TryalRow places={places} faces={faces} chosen={index} onChoose={setIndex} />
    </Tray>
  );
}
