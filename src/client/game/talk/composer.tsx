import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { talk } from "#text/talk.ts";
import type { ChatChannel } from "../../../protocol/events.ts";
import { useAttempt } from "../../api/attempt.ts";
import { randomHex } from "../../api/request.ts";
import { useDraft } from "../../storage.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ignoreComposingEnter } from "../../ui/fields.tsx";
import { Trouble } from "../../ui/trouble.tsx";
import type { Game } from "../use-game.ts";

/** The names that could finish an @mention at the end of the text. */
function completions({ view, cast }: Game, text: string): string[] {
  const begun = /@([^@]*)$/.exec(text)?.[1]?.toLowerCase();
  if (begun === undefined) return [];
  const names = view.moderator ? [...cast.names, view.moderator] : cast.names;
  return names.filter((name) => name !== view.you?.name && name.toLowerCase().startsWith(begun));
}

interface ComposerProps {
  game: Game;
  channel: ChatChannel;
  draft: [text: string, setText: (text: string) => void];
  /** A button before the field. */
  children?: ComponentChildren;
}

export const useChatDraft = ({ view }: Game, channel: ChatChannel): ComposerProps["draft"] =>
  useDraft(`${view.id}:${channel}`, "");

export function Composer({ game, channel, draft: [text, setText], children }: ComposerProps): JSX.Element {
  const [error, setError] = useState("");
  const [attempt, busy] = useAttempt(setError);
  const input = useRef<HTMLInputElement>(null);
  // The same words keep the same id, so that sending them again after a failure cannot say them twice.
  const sending = useRef({ text: "", requestId: "" });

  async function send(): Promise<void> {
    if (!text.trim()) return;
    if (sending.current.text !== text) sending.current = { text, requestId: randomHex() };
    setError("");
    await game.call("message", { ...sending.current, channel });
    sending.current.text = "";
    const typed = input.current?.value ?? text;
    setText(typed.startsWith(text) ? typed.slice(text.length) : typed);
  }

  function mention(name: string): void {
    setText(`${text.slice(0, text.lastIndexOf("@"))}@${name} `);
    input.current?.focus();
  }

  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(send);
      }}
    >
      <div class="composer-names">
        {completions(game, text).map((name) => (
          <Button key={name} onClick={() => mention(name)}>
            @{name}
          </Button>
        ))}
      </div>
      <Trouble>{error}</Trouble>
      {children}
      <input
        ref={input}
        type="text"
        dir="auto"
        aria-label={talk.placeholder[channel]}
        placeholder={talk.placeholder[channel]}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={ignoreComposingEnter}
      />
      <IconButton type="submit" kind="primary" emblem="send" label={talk.send} busy={busy} />
    </form>
  );
}
