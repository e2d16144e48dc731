import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { person } from "#text/person.ts";
import { useAction } from "../api/action.ts";
import { useDraft } from "../storage.ts";
import { Button } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import type { EmblemName } from "../ui/emblems.ts";
import { Field } from "../ui/fields.tsx";
import { useRefusal } from "../ui/trouble.tsx";

interface PartProps {
  name: string;
  emblem: EmblemName;
  title: string;
  children: ComponentChildren;
}

/** One part of a panel. */
export function Part({ name, emblem, title, children }: PartProps): JSX.Element {
  return (
    <div class="person-part stack" data-part={name}>
      <h3>
        <Emblem name={emblem} /> {title}
      </h3>
      {children}
    </div>
  );
}

export function Done({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="person-done" role="status">
      <Emblem name="check" /> <span>{children}</span>
    </p>
  );
}

interface AskFirstProps {
  label: string;
  question: string;
  sure: string;
  keep: string;
  act(): Promise<void>;
}

/** A button for what cannot be undone. */
export function AskFirst({ label, question, sure, keep, act: deed }: AskFirstProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [act, busy] = useAction();
  if (!asking) return <Button onClick={() => setAsking(true)}>{label}</Button>;
  return (
    <div class="person-question stack">
      <p class="notice" role="alert">
        {question}
      </p>
      <div class="row">
        <Button kind="danger" busy={busy} onClick={() => act(deed, () => setAsking(false))}>
          {sure}
        </Button>
        <Button kind="quiet" onClick={() => setAsking(false)}>
          {keep}
        </Button>
      </div>
    </div>
  );
}

interface LineFormProps {
  type: "email" | "url" | "text";
  /** Names the draft, which outlives a reload. */
  name: string;
  initial?: string | null;
  label: string;
  hint?: string;
  button: string;
  /** May return what is wrong with the value. */
  onSubmit: (value: string) => Promise<string | undefined>;
}

/** One field and its button. A refusal shows under the field, and what was typed stays. */
export function LineForm({ type, name, initial, label, hint, button, onSubmit }: LineFormProps): JSX.Element {
  const [value, setValue] = useDraft(name, initial ?? "");
  const [error, setError] = useRefusal(value);
  const [act, busy] = useAction((reason, refusal) =>
    setError(type === "email" && refusal?.code === "malformed" ? person.mail.malformed : reason, refusal),
  );
  const send = async (): Promise<void> => {
    setError(null);
    const problem = await onSubmit(value.trim());
    if (problem) setError(problem);
    else setValue("");
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void act(send);
  };
  const inputMode = type === "text" ? ("numeric" as const) : undefined;
  const autocomplete = type === "email" ? "email" : "off";
  return (
    <form class="person-form" noValidate onSubmit={submit}>
      <Field {...{ type, label, hint, error, value, autocomplete, inputMode }} onInput={setValue} />
      <Button type="submit" busy={busy}>
        {button}
      </Button>
    </form>
  );
}
