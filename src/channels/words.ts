import type { Language } from "../protocol/language.ts";
import { type SharedText, TEXT } from "../text/both.ts";
import { options as enOptions, type OptionsText } from "../text/en/options.ts";
import { reminders as en, type RemindersText } from "../text/en/reminders.ts";
import { options as thOptions } from "../text/th/options.ts";
import { reminders as th } from "../text/th/reminders.ts";

export type Words = SharedText & RemindersText & { options: OptionsText };

export const WORDS: Record<Language, Words> = {
  en: { ...TEXT.en, ...en, options: enOptions },
  th: { ...TEXT.th, ...th, options: thOptions },
};
