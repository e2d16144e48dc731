// The shared parts in both languages at once, for the server. The page must not import this: it loads one language.
import type { Language } from "../protocol/language.ts";
import { cards as enCards } from "./en/cards.ts";
import { errors as enErrors } from "./en/errors.ts";
import { names as enNames } from "./en/names.ts";
import { story as enStory } from "./en/story.ts";
import { time as enTime } from "./en/time.ts";
import { cards as thCards } from "./th/cards.ts";
import { errors as thErrors } from "./th/errors.ts";
import { names as thNames } from "./th/names.ts";
import { story as thStory } from "./th/story.ts";
import { time as thTime } from "./th/time.ts";

const en = { names: enNames, cards: enCards, story: enStory, time: enTime, errors: enErrors };
export type SharedText = typeof en;

export const TEXT: Record<Language, SharedText> = {
  en,
  th: { names: thNames, cards: thCards, story: thStory, time: thTime, errors: thErrors },
};
