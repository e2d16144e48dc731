// A staged game as one seat sees it, and what a message from that seat comes to, with no storage around it.
import { meaningOf } from "../../scripts/replies/meaning.ts";
import { sightOf, stagedRoom } from "../../scripts/replies/situations.ts";
import { read } from "../../src/commands/read.ts";
import { COMMAND_TEXT } from "../../src/commands/text.ts";

const ROWS = [
  ["constable", "not-witch", "not-witch"],
  ["not-witch", "witch", "not-witch"],
];
const HAND = ["accusation", "accusation", "accusation", "evidence", "alibi", "robbery", "curse", "stocks", "black-cat"];

export function tableWith({
  names = ["Somchai", "Ploy", "Ann", "นก"],
  seats = {},
  deck = [],
  moves = [],
  rules = {},
} = {}) {
  const position = {
    deck: [...deck, "accusation", "accusation"],
    seats: names.map((_, seat) => ({
      tryals: ROWS[seat] ?? ["not-witch", "not-witch", "not-witch"],
      hand: seat === 0 ? HAND : ["accusation"],
      ...seats[seat],
    })),
  };
  const change = stagedRoom(position, moves, { rules });
  // Past the lobby's checks, so that any names can be tried.
  for (const [seat, name] of names.entries()) change.room.members[seat].name = name;
  const as = (seat) => ({ ...seenAs(sightOf(change, seat)), change, as });
  return as(0);
}

export function seenAs({ view, lookAhead }) {
  const reading = (text, more = {}) => read({ kind: "text", ...more, text }, view, lookAhead);
  /** The meaning, with "? " before one that must be confirmed, or "refused: " and the reason in English. */
  function reply(text, more) {
    const { kind, commands, objection } = reading(text, more);
    if (kind === "refused") return `refused: ${objection.wording(COMMAND_TEXT.en.objections, COMMAND_TEXT.en)}`;
    return `${kind === "guess" ? "? " : ""}${meaningOf(commands, view.you.tryals)}`;
  }
  return { view, reading, reply };
}
