// A chat teaches in the page's own words wherever the page has them.
import type { Language } from "../../protocol/language.ts";
import { details as enDetails } from "../../text/en/details.ts";
import { dock as enDock } from "../../text/en/dock.ts";
import { options as enOptions } from "../../text/en/options.ts";
import { questions as enQuestions } from "../../text/en/questions.ts";
import { rules as enRules } from "../../text/en/rules.ts";
import { teaching as enTeaching } from "../../text/en/teaching.ts";
import { details as thDetails } from "../../text/th/details.ts";
import { dock as thDock } from "../../text/th/dock.ts";
import { options as thOptions } from "../../text/th/options.ts";
import { questions as thQuestions } from "../../text/th/questions.ts";
import { rules as thRules } from "../../text/th/rules.ts";
import { teaching as thTeaching } from "../../text/th/teaching.ts";

const en = {
  details: enDetails,
  dock: enDock,
  teaching: enTeaching,
  options: enOptions,
  questions: enQuestions,
  rules: enRules,
};

export const TEACHING_TEXT: Record<Language, typeof en> = {
  en,
  th: {
    details: thDetails,
    dock: thDock,
    teaching: thTeaching,
    options: thOptions,
    questions: thQuestions,
    rules: thRules,
  },
};
