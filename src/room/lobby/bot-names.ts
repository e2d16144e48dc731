import type { Language } from "../../protocol/language.ts";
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

export function freeBotName(language: Language, taken: Member[]): string {
  const name = BOT_NAMES[language].find((name) => !taken.some((member) => lookAlike(member.name, name)));
  if (!name) throw new RangeError("Every bot's name is taken");
  return name;
}
