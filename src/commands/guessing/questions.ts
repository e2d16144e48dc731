// Guessing the answer to each question but a turn.
import type { Prompt } from "../../protocol/actions.ts";
import type { View } from "../../protocol/view.ts";
import type { Phrase } from "../reading/phrase.ts";
import { offeredCharacters } from "../seat-facts.ts";
import { asked, type Clause, deniedIn, has, only, seatsIn } from "./clauses.ts";
import type { Token } from "./tokens.ts";

function placeIn(tokens: Token[], count: number): number | undefined {
  const place = only(tokens, "place")[0]?.place ?? only(tokens, "number")[0]?.value;
  if (place === "last") return count;
  return has(tokens, "middle") ? Math.ceil(count / 2) : (place ?? (has(tokens, "any") ? 1 : undefined));
}

function character(clauses: Clause[], view: View): Phrase[] {
  const offered = offeredCharacters(view);
  const tokens = asked(clauses);
  const named = only(tokens, "character").find((token) => offered.includes(token.character))?.character;
  const pick = named ?? offered[(placeIn(tokens, offered.length) ?? 0) - 1];
  return pick ? [{ type: "character", character: pick }] : [];
}

function dawn(clauses: Clause[], view: View): Phrase[] {
  const aboutCat = clauses.filter(({ tokens }) => has(tokens, "card", "play", "to") && has(tokens, "seat"));
  const seats = seatsIn(asked(aboutCat.length > 0 ? aboutCat : clauses));
  const target = seats.find((seat) => seat !== view.you?.seat) ?? seats[0];
  return target === undefined ? [] : [{ type: "play", card: "black-cat", target }];
}

function reveal(clauses: Clause[], view: View, { target }: Prompt): Phrase[] {
  const tokens = asked(clauses);
  const place = placeIn(tokens, view.seats[target ?? -1]?.hidden ?? 0);
  if (target !== view.you?.seat) return place === undefined ? [] : [{ type: "reveal", card: place }];
  const kind = only(tokens, "tryal").find(({ tryal }) => tryal !== "witch")?.tryal;
  const card = kind ?? (has(tokens, "any") ? null : (place ?? null));
  return card !== null || has(tokens, "reveal", "any", "protect") ? [{ type: "reveal", card }] : [];
}

/** Never a confession that kills: that takes the exact words. */
function confession(clauses: Clause[], isAsked: boolean): Phrase[] {
  const tokens = asked(clauses);
  const confesses = has(tokens, "confess") || (isAsked && has(tokens, "reveal"));
  if (has(tokens, "free") || (confesses && has(deniedIn(clauses), "reveal"))) return [{ type: "confess-free" }];
  if (confesses) {
    return [
      { type: "confess", card: only(tokens, "tryal").some(({ tryal }) => tryal === "constable") ? "constable" : null },
    ];
  }
  if (
    has(tokens, "pass") ||
    (isAsked && has(tokens, "trust")) ||
    has(deniedIn(clauses), "confess") ||
    (isAsked && deniedIn(clauses).length > 0)
  )
    return [{ type: "pass" }];
  return isAsked && has(tokens, "yes", "tryal") ? [{ type: "confess", card: null }] : [];
}

/** In a clause the first verb goes with the first name, so "kill Ann save Ben" and "Ann dies Ben lives" are alike. */
function night(clauses: Clause[]): Phrase[] {
  const choices = new Map<"kill" | "protect", number>();
  const spare: number[] = [];
  for (const { tokens } of clauses) {
    const seats = seatsIn(tokens);
    // เก็บ is "pick up", and also "do away with".
    const verbs = new Set(
      tokens.flatMap(({ kind }) =>
        kind === "kill" || kind === "take" ? ["kill" as const] : kind === "protect" ? [kind] : [],
      ),
    );
    [...verbs].forEach((verb, place) => {
      const seat = seats[place] ?? seats.at(-1) ?? spare.pop() ?? seatsIn(asked(clauses))[0];
      if (seat !== undefined && !has(tokens, "nobody") && (seats.length > 0 || !choices.has(verb)))
        choices.set(verb, seat);
    });
    spare.push(...seats.slice(verbs.size).filter(() => !has(tokens, "unknown") || verbs.size === 0));
  }
  const ballot = (["kill", "protect"] as const).flatMap((type): Phrase[] => {
    const seat = choices.get(type) ?? spare.find((one) => ![...choices.values()].includes(one));
    if (seat !== undefined) choices.set(type, seat);
    return seat === undefined ? [] : [{ type, seat }];
  });
  const noGavel: Phrase[] = has(asked(clauses), "nobody") ? [{ type: "protect", seat: null }] : [];
  return [...ballot, ...(choices.has("protect") ? [] : noGavel), ...confession(clauses, false)];
}

export function guessAnswer(clauses: Clause[], view: View, prompt: Prompt): Phrase[] {
  switch (prompt.kind) {
    case "character":
      return character(clauses, view);
    case "dawn":
      return dawn(clauses, view);
    case "reveal":
      return reveal(clauses, view, prompt);
    case "night":
      return night(clauses);
    case "confession":
      return confession(clauses, true);
    default:
      return [];
  }
}
