// A game's title: what tells it from other games with the same friends. It is one text for every reader.
import { Refusal } from "../../base/refusal.ts";
import { randomStream, stagedKey } from "../../engine/index.ts";
import type { Language } from "../../protocol/language.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { graphemesOf, isLongerThan, tidied, withoutInvisibles } from "../../protocol/typed-text.ts";
import { titles as en } from "../../text/en/titles.ts";
import { titles as th } from "../../text/th/titles.ts";

const TITLES: Record<Language, typeof en> = { en, th };

/** It follows from the game's id, which is public, and so says nothing of the deal. */
export function defaultTitle({ id, staged }: { id: string; staged: boolean }, language: Language): string {
  const titles = TITLES[language];
  const dice = randomStream(stagedKey(id), "title");
  return staged ? titles.staged : titles.title(dice.pick(titles.adjectives), dice.pick(titles.nouns));
}

/** For a game whose creator's language was not kept. */
export const languageOfNames = (members: { name: string }[]): Language =>
  members.some(({ name }) => /\p{Script=Thai}/u.test(name)) ? "th" : "en";

/** Null for one with nothing to see in it. */
export function cleanTitle(typed = ""): string | null {
  const title = tidied(typed).replace(/\s+/g, " ");
  if (isLongerThan(title, LIMITS.titleGraphemes))
    throw new Refusal("title-too-long", `A title has at most ${LIMITS.titleGraphemes} characters`);
  return withoutInvisibles(title) === "" ? null : title;
}

/** "Friday" is followed by "Friday (2)", and that by "Friday (3)". */
export function titleAfter(title: string): string {
  const [, stem = title, count = "1"] = /^(.+) \((\d{1,6})\)$/.exec(title) ?? [];
  const ending = ` (${Number(count) + 1})`;
  return (
    graphemesOf(stem)
      .slice(0, LIMITS.titleGraphemes - ending.length)
      .join("")
      .trimEnd() + ending
  );
}
