import { Refusal } from "../../base/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isLongerThan, tidied, withoutInvisibles } from "../../protocol/typed-text.ts";
import type { Member } from "../state.ts";

// Cyrillic and Greek letters, over the Latin ones that they pass for.
const FOREIGN = "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο";
const LATIN = "ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXo";

const THAI_MARKS = /[\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]{2,}/g;

const caseless = (name: string): string => name.toUpperCase().toLowerCase();

function plainFormOf(name: string): string {
  return withoutInvisibles(name.normalize("NFKC"))
    .replaceAll("เเ", "แ")
    .replace(THAI_MARKS, (marks) => [...new Set(marks)].sort().join(""));
}

const latinised = (name: string): string =>
  Array.from(name, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter).join("");

export function lookAlike(one: string, other: string): boolean {
  const [a, b] = [plainFormOf(one), plainFormOf(other)];
  return caseless(a) === caseless(b) || caseless(latinised(a)) === caseless(latinised(b));
}

export function cleanName(typed: string): string {
  const name = tidied(typed.replace(/[\u200b\u2060\ufeff\u00ad]/g, "")).replace(/\s+/g, " ");
  if (withoutInvisibles(name) === "") throw new Refusal("name-empty", "A name needs at least one visible character");
  if (isLongerThan(name, LIMITS.nameGraphemes)) {
    throw new Refusal("name-too-long", `A name has at most ${LIMITS.nameGraphemes} characters`);
  }
  return name;
}

export function requireFreeName(name: string, others: Member[]): void {
  const holder = others.find((member) => lookAlike(member.name, name));
  if (!holder) return;
  const reason = holder.name === name ? "is taken" : `looks the same as "${holder.name}", which is taken`;
  throw new Refusal("name-taken", `The name "${name}" ${reason}`, { name: holder.name });
}
