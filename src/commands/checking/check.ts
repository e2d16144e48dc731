// From phrases to commands: everything that a message asks for is checked against its sender's view before any of it is done.
import type { TurnOrder } from "../../protocol/orders.ts";
import type { View } from "../../protocol/view.ts";
import type { Command, MoveCommand } from "../command.ts";
import { Objection } from "../objection.ts";
import { isAboutMove, type Phrase } from "../reading/phrase.ts";
import { isPlaying } from "../seat-facts.ts";
import { moveFrom, theOne } from "./move.ts";
import { checkedPlays, type LookAhead } from "./plays.ts";
import { seatCommands } from "./seat.ts";

export interface Situation {
  view: View;
  /** The prompt that the sender was looking at. */
  promptId: string | null;
  lookAhead: LookAhead;
}

const isOrderPart = ({ type }: Phrase): boolean => type === "draw" || type === "play" || type === "end";

function moveIn({ view, promptId, lookAhead }: Situation, phrases: Phrase[]): MoveCommand | null {
  if (phrases.length === 0) return null;
  const { prompt } = view;
  if (view.phase === "over") throw new Objection((text) => text.over);
  if (promptId === null) throw new Objection((text) => (prompt ? text.wrongMail : text.nothingAsked));
  if (prompt?.id !== promptId) throw new Objection((text) => text.late);
  if (view.paused) throw new Objection((text) => text.paused);
  return moveFrom(view, prompt, phrases, lookAhead);
}

function orderIn({ view, lookAhead }: Situation, parts: Phrase[], all: Phrase[], move: MoveCommand | null): TurnOrder {
  if (!isPlaying(view)) throw new Objection((text) => (view.phase === "over" ? text.over : text.noTurnToCome));
  if (!move && view.prompt?.kind === "turn") throw new Objection((text) => text.turnIsNow);
  const written = parts.filter((phrase) => phrase.type === "play");
  const draws = parts.some(({ type }) => type === "draw");
  if (draws === written.length > 0) throw new Objection((text) => (draws ? text.drawOrPlay : text.emptyOrder));
  const caution = theOne(all.flatMap((phrase) => (phrase.type === "caution" ? [phrase.caution] : [])));
  const plays = checkedPlays(view, written, lookAhead, move?.type === "plays" ? move.plays : []);
  return { plays, caution: caution ?? "normal" };
}

/** Throws an Objection. */
export function checked(phrases: Phrase[], situation: Situation): Command[] {
  const marker = phrases.findIndex(({ type }) => type === "next-turn");
  const isForLater = (phrase: Phrase, place: number): boolean => marker >= 0 && place > marker && isOrderPart(phrase);
  const forNow = phrases
    .filter((phrase, place) => isAboutMove(phrase) && !isForLater(phrase, place))
    .filter(({ type }) => type !== "next-turn" && type !== "caution");
  if (marker < 0 && phrases.some(({ type }) => type === "caution")) throw new Objection((text) => text.emptyOrder);

  if (marker >= 0 && phrases.slice(marker).some(({ type }) => type === "peek"))
    throw new Objection((text) => text.emptyOrder);
  const move = moveIn(situation, forNow);
  const commands: Command[] = move ? [move] : [];
  if (marker >= 0)
    commands.push({ type: "order", order: orderIn(situation, phrases.filter(isForLater), phrases, move) });
  else if (phrases.some(({ type }) => type === "cancel-order")) commands.push({ type: "order", order: null });
  return [...commands, ...seatCommands(situation.view, phrases)];
}
