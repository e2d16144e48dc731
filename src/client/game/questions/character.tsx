import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cards } from "#text/cards.ts";
import { questions } from "#text/questions.ts";
import { CharacterCard, Explained } from "../../ui/card.tsx";
import { optionsOf, type SealedProps, useAnswer } from "../dock/question.ts";
import { Tray } from "../dock/tray.tsx";
import { Confirm } from "./confirm.tsx";

export function CharacterPick({ game, prompt, onDone }: SealedProps): JSX.Element {
  const [answer, busy] = useAnswer({ game, prompt });
  const [character, setCharacter] = useState(prompt.answer?.type === "character" ? prompt.answer.character : null);
  const confirm = character && ((): void => answer({ type: "character", character }, { onDone }));
  return (
    <Tray guide={questions.character} actions={<Confirm label={questions.keep} busy={busy} onConfirm={confirm} />}>
      <div class="character-picks">
        {optionsOf(prompt.options, "character")
          .flatMap((option) => option.character)
          .map((offered) => (
            <button
              key={offered}
              type="button"
              data-character={offered}
              aria-pressed={offered === character}
              onClick={() => setCharacter(offered)}
            >
              <Explained card={<CharacterCard character={offered} />}>{cards.character[offered]}</Explained>
            </button>
          ))}
      </div>
    </Tray>
  );
}
