// Teaching, in a private chat and in a group alike. None of it depends on a role.
import type { Button, Panel } from "../channels/chat/panel.ts";
import type { Term } from "../commands/command.ts";
import { definitionOf, newTryalsIn, primerOf } from "../commands/teaching/definitions.ts";
import { termAskedIn, termNamed } from "../commands/teaching/terms.ts";
import { COMMAND_TEXT } from "../commands/text.ts";
import type { AnyEvent } from "../protocol/events.ts";
import type { View } from "../protocol/view.ts";
import type { ChatContext } from "./context.ts";
import { slashIn } from "./slash.ts";
import { inPairs, pageUrl } from "./table.ts";
import type { ChatWords } from "./words.ts";

/** Where the primer leads on to. */
const ON_BUTTONS: Term[] = ["turn", "night", "conspiracy", "tryal", "cards", "characters"];

/** What a message asks the meaning of. Null if it is no such question, and `unknown` for /rules with any other word. */
export function termIn(text: string, view: View | null): Term | "unknown" | null {
  const slash = slashIn(text);
  if (slash?.name !== "rules") return termAskedIn(text.replace(/^\s*\//, ""), view);
  return slash.words.length === 0 ? "rules" : (termNamed(slash.words.join(" "), view) ?? "unknown");
}

/** A group's question as a command that holds the term's id, and none of the asker's own words. Null for other talk. */
export function asRulesCommand(text: string): string | null {
  const term = termIn(text, null);
  const bot = slashIn(text)?.bot;
  return term && `/rules${bot ? `@${bot}` : ""} ${term}`;
}

/** `press` makes the button that asks about another term. */
export function termPanel<Press>(
  { words, state }: ChatContext,
  asked: Term | "unknown",
  view: View | null,
  press: (term: Term) => Press,
): Panel<Press> {
  const text = COMMAND_TEXT[words.language];
  const { teaching } = text;
  const term = asked === "unknown" ? "rules" : asked;
  const { title, lines } = definitionOf(term, view, text);
  const button = (other: Term): Button<Press> => ({
    label: definitionOf(other, view, text).title,
    press: press(other),
  });
  if (term !== "rules") return { tone: "blue", title, sections: [lines], rows: [[button("rules")]] };
  return {
    tone: "blue",
    title,
    sections: asked === "unknown" ? [[teaching.unknown]] : lines.map((line) => [line]),
    footnote: teaching.askMe,
    rows: [...inPairs(ON_BUTTONS.map(button)), [{ label: teaching.fullRules, url: pageUrl(`${state.origin}/rules`) }]],
  };
}

/** What a group is taught with this news: the primer, who has which power, and that all should look at their new Tryals. */
export function groupTeaching(events: AnyEvent[], view: View, { language }: ChatWords): string[][] {
  if (view.phase === "over") return [];
  const text = COMMAND_TEXT[language];
  const has = (wanted: AnyEvent["type"]): boolean => events.some(({ type }) => type === wanted);
  return [
    has("started") ? [...primerOf(view, text), text.teaching.askMe] : [],
    has("characters") ? [text.teaching.powers, ...definitionOf("characters", view, text).lines] : [],
    newTryalsIn(events) ? [text.teaching.lookInPrivate] : [],
  ];
}
