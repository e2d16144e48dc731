import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

/** Preact types an input by its `type`, so a union of them has to be a union of objects. */
const INPUT_TYPES = {
  text: { type: "text" },
  email: { type: "email" },
  url: { type: "url" },
  time: { type: "time" },
} as const;

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  type?: keyof typeof INPUT_TYPES;
  hint?: string;
  error?: string | null;
  autocomplete?: string;
  inputMode?: "numeric";
}

export function Field({ label, onInput, hint, error, type = "text", ...rest }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...rest}
        {...INPUT_TYPES[type]}
        id={id}
        aria-invalid={Boolean(error)}
        aria-describedby={hint || error ? `${id}-note` : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={ignoreComposingEnter}
      />
      {(error || hint) && (
        <p id={`${id}-note`} class={error ? "error" : "hint"} role={error ? "alert" : undefined}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

/** Safari ends a composition before its last key arrives, and marks that key only by this code. */
const COMPOSING_KEY_CODE = 229;

/** The Enter that picks an input method's word must not send the form. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === COMPOSING_KEY_CODE)) event.preventDefault();
}

interface ChoiceProps<Value> {
  legend: string;
  /** By default, two to a line. */
  layout?: "row" | "column";
  options: { value: Value; label: ComponentChildren; hint?: string }[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** Radio buttons as tiles. */
export function Choice<Value>({ legend, layout, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" data-layout={layout}>
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={JSON.stringify(option.value)}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>
              {option.label}
              {option.hint && <small class="hint">{option.hint}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, hint, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small class="hint">{hint}</small>}
      </span>
    </label>
  );
}
