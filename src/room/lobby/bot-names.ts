import type { Language } from "../../protocol/language.ts";
import { options as english } from "../../text/en/options.ts";
import { options as thai } from "../../text/th/options.ts";
import type { Member } from "../state.ts";
import { lookAlike } from "./names.ts";

/** Thirteen each, so that one is free beside eleven players and a moderator. */
const BOT_NAMES: Record<Language, string[]> = {
  en: [
    "Mercy",
    "Ezra",
    "Prudence",
    "Silas",
    "Hester",
    "Caleb",
    "Verity",
    "Josiah",
    "Tabitha",
    "Obadiah",
    "Lydia",
    "Gideon",
    "Dinah",
  ],
  th: ["มะลิ", "ทองดี", "บัวผัน", "สมปอง", "จำปา", "บุญมา", "พิกุล", "เข้ม", "ลำดวน", "มิ่ง", "ชบา", "แสน", "สารภี"],
};

const GHOST_NAMES: Record<Language, string[]> = { en: english.ghosts, th: thai.ghosts };

function firstFree(names: string[], taken: Pick<Member, "name">[]): string {
  const name = names.find((name) => !taken.some((member) => lookAlike(member.name, name)));
  if (!name) throw new RangeError("Every name is taken");
  return name;
}

export const freeBotName = (language: Language, taken: Member[]): string => firstFree(BOT_NAMES[language], taken);

export const freeGhostName = (language: Language, taken: Member[]): string =>
  firstFree([...GHOST_NAMES[language], ...BOT_NAMES[language]], taken);
