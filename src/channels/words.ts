import type { Language } from "../protocol/language.ts";
import { type SharedText, TEXT } from "../text/both.ts";
import { reminders as en, type RemindersText } from "../text/en/reminders.ts";
import { reminders as th } from "../text/th/reminders.ts";

export type Words = SharedText & RemindersText;

export const WORDS: Record<Language, Words> = { en: { ...TEXT.en, ...en }, th: { ...TEXT.th, ...th } };
