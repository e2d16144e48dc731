import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { isQuietWindow } from "./quiet-window.ts";

export const seconds = z.int().min(LIMITS.minTurnSeconds).max(LIMITS.maxTurnSeconds);

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "expected a time of day such as 23:00");

export const quietHours = z
  .object({
    from: timeOfDay,
    to: timeOfDay,
    timeZone: z.string().max(64).refine(isTimeZone, "expected a time zone such as Asia/Bangkok"),
  })
  .refine(isQuietWindow, "quiet hours last from one minute to 16 hours");
export type QuietHours = z.infer<typeof quietHours>;

export const characterMode = z.enum(["deal", "choose", "none"]);
export type CharacterMode = z.infer<typeof characterMode>;

export const settings = z
  .object({
    turnSeconds: seconds.nullable().describe("Null for no deadlines. Also the length of the secret phases"),
    confessSeconds: seconds.nullable(),
    characters: characterMode,
    moderator: z.boolean().describe("The creator takes no seat and runs the table"),
    quietHours: quietHours.nullable().describe("A nightly window in which clocks stand still"),
    reserveSeconds: z.int().min(0).max(LIMITS.maxTurnSeconds).describe("Extra time that each seat can spend on turns"),
  })
  .meta({ id: "Settings" });
export type Settings = z.infer<typeof settings>;

export const settingsChange = settings.partial().strict();
export type SettingsChange = z.infer<typeof settingsChange>;
