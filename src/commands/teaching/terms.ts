// All that can be asked about, and the ways of asking. A question is recognised whole or not at all, since a group's
// ordinary talk passes through here too.
import { CARDS, CHARACTERS, type Character, TRYALS } from "../../protocol/cards.ts";
import { LANGUAGES } from "../../protocol/language.ts";
import { TABLE_OPTIONS } from "../../protocol/rules.ts";
import type { View } from "../../protocol/view.ts";
import { TEXT } from "../../text/both.ts";
import type { Term } from "../command.ts";
import { fold } from "../reading/fold.ts";
import {
  after,
  either,
  map,
  maybeAfter,
  maybeThen,
  oneOf,
  pair,
  pattern,
  type Rule,
  where,
  word,
} from "../reading/rules.ts";
import { namedSeat } from "../reading/seats.ts";
import * as words from "../reading/words.ts";
import { isConcept } from "./definitions.ts";
import { TEACHING_TEXT } from "./text.ts";

const OTHER_NAMES: [Term, string][] = [
  ["rules", "rules|game|this game|witch hunt|กติกา|เกมนี้|เกมล่าแม่มด"],
  ["goal", "goal|aim|winning|เป้าหมาย"],
  ["setup", "setup|dawn|รุ่งอรุณ"],
  ["turn", "turn|your turn|draw|drawing|ตาของคุณ|จั่ว"],
  ["death", "death|dying|ความตาย|การตาย"],
  ["cards", "cards|playing cards|การ์ด|ไพ่|การ์ดในกองจั่ว"],
  ["characters", "characters|character|powers|abilities|ตัวละคร|ความสามารถ"],
  ["witch", "witches"],
  ["ghosts", "ghost|ผี"],
  ["red", "red|แดง|สีแดง"],
  ["green", "green|เขียว|สีเขียว"],
  ["blue", "blue|น้ำเงิน|สีน้ำเงิน|สีฟ้า"],
  ["black", "black|ดำ|สีดำ"],
];

const partsOf = (character: Character): string[] =>
  LANGUAGES.flatMap((language) => TEXT[language].names.character[character].split(" "));

/** A part of a name serves unless it is shared, or so short that it is likelier a friend's: Ann, Will, John, Mary. */
const shortNamesOf = (character: Character): string[] =>
  partsOf(character).filter(
    (part) =>
      !/^\w{1,4}$/.test(part) && CHARACTERS.every((other) => other === character || !partsOf(other).includes(part)),
  );

const NAMES: [Term, string][] = [
  ...OTHER_NAMES,
  ...[...CARDS, ...TRYALS, ...CHARACTERS, ...TABLE_OPTIONS].map((id): [Term, string] => [id, id]),
  ...CHARACTERS.map((id): [Term, string] => [id, shortNamesOf(id).join("|")]),
  ...LANGUAGES.flatMap((language): [Term, string][] => {
    const { teaching, options } = TEACHING_TEXT[language];
    return [
      ...CHARACTERS.map((id): [Term, string] => [id, TEXT[language].names.character[id]]),
      ...TABLE_OPTIONS.map((id): [Term, string] => [id, options.option[id].name]),
      ...Object.keys(teaching.concepts)
        .filter(isConcept)
        .map((id): [Term, string] => {
          const { name, also } = teaching.concepts[id];
          return [id, [id, name.replace(/^(?:The|A) /, ""), also].join("|")];
        }),
    ];
  }),
];

const KNOWN = either<Term>(oneOf(NAMES), words.card, words.cards, words.tryal);
const FIRST_NAMES = oneOf(CHARACTERS.map((id) => [id, partsOf(id)[0] ?? id]));
const OWN_CHARACTER = word(
  "my character|my power|my ability|ตัวละครของฉัน|ตัวละครของเรา|ตัวละครของผม|ตัวละครฉัน|ตัวละครเรา|ตัวละครผม",
);
const BEFORE_NAME = word("the|a|an|การ์ด|ไพ่|ใบ|ตัวละคร|ฝ่าย");
const AFTER_NAME = word("card|cards|'s power|'s ability");

/** At a table, a player's name stands for their character. */
function termName(view: View | null): Rule<Term> {
  if (!view) return maybeThen(maybeAfter(BEFORE_NAME, KNOWN), AFTER_NAME);
  const seat = either(
    namedSeat(view),
    map(OWN_CHARACTER, () => view.you?.seat ?? -1),
  );
  const played: Rule<Term> = (text, at) => {
    const players = seat(text, at).flatMap(({ value, end }) => {
      const character = view.seats[value]?.character;
      return character ? [{ value: character, end }] : [];
    });
    return players.length > 0 ? players : FIRST_NAMES(text, at);
  };
  return maybeThen(maybeAfter(BEFORE_NAME, either(KNOWN, played)), AFTER_NAME);
}

const RULES = word("rules|the rules|กติกา|กฎ|วิธีเล่น|ดูกติกา|ขอกติกา|ขอดูกติกา");
const HOW_TO_PLAY = word("how to play|how do i play|how do you play|how do we play|เล่นยังไง|เล่นไง|เล่นอย่างไร");
const OPENING = word("what is|what's|whats|what are|what does|what do|what can|how does|how do|explain|อะไรคือ|อธิบาย");
const CLOSING = word("do|does|mean|work|for");
const THAI_TOPIC = word("นี่|เนี่ย|มัน|นี่มัน");
const THAI_CLOSING = maybeThen(
  either<unknown>(
    after(word("คือ|ทำ|ใช้ทำ|เอาไว้ทำ|มีไว้ทำ|ไว้ทำ|แปลว่า|หมายถึง|มีผล|มีความสามารถ|มีพลัง"), word("อะไร|ไร")),
    after(word("ใช้|เล่น|ทำงาน|มีผล|เป็น|หมายความว่า"), word("ยังไง|ไง|อย่างไร")),
  ),
  word("ได้|บ้าง|ได้บ้าง"),
);
const PARTICLE = either<unknown>(
  word("again|exactly|อะ|อ่ะ|เหรอ|หรอ|วะ|หว่า|เนี่ย|หน่อย"),
  words.courtesy,
  pattern(/[?!.,]+/y),
);

const isCharacter = (term: Term): boolean => CHARACTERS.some((id) => id === term);

/** `view` is null where no table is known. */
export function termQuestion(view: View | null): Rule<Term> {
  const name = termName(view);
  // "Who is the witch?" is the game itself, and no question for the bot.
  const character = where(maybeAfter(BEFORE_NAME, KNOWN), isCharacter);
  const question = either<Term>(
    map(either(RULES, HOW_TO_PLAY), () => "rules"),
    after(maybeThen(RULES, word("for|of|ของ|เรื่อง")), name),
    maybeThen(after(OPENING, name), CLOSING),
    pair(maybeThen(name, THAI_TOPIC), THAI_CLOSING, (term) => term),
    after(word("who is|who's"), character),
    pair(character, word("คือใคร"), (term) => term),
  );
  return maybeThen(maybeThen(maybeThen(question, PARTICLE), PARTICLE), PARTICLE);
}

const LONGEST_QUESTION = 100;

function whole(rule: Rule<Term>, typed: string): Term | null {
  const text = typed.length > LONGEST_QUESTION ? "" : fold(typed);
  return rule(text, 0).find(({ end }) => end === text.length)?.value ?? null;
}

/** Null for any message that is not just such a question. */
export const termAskedIn = (typed: string, view: View | null): Term | null => whole(termQuestion(view), typed);

export const termNamed = (typed: string, view: View | null): Term | null => whole(termName(view), typed);
