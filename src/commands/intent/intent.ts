// Everything that a reply asks for, checked whole against its sender's view before any of it is done.
import type { TurnOrder } from "../../protocol/orders.ts";
import type { View } from "../../protocol/view.ts";
import { Objection } from "../objection.ts";
import { isAboutMove, type Phrase } from "../reading/phrase.ts";
import { chatChannel, isPlaying, offerOfOwnSeat } from "../standing.ts";
import { type Move, moveFrom, theOne } from "./move.ts";
import { checkedPlays, type LookAhead } from "./plays.ts";

export interface Message {
  channel: "town" | "graveyard" | "last-words";
  text: string;
}

export interface Intent {
  /** The motion that offers the seat to a newcomer. */
  veto: number | null;
  back: boolean;
  wake: boolean;
  messages: Message[];
  move: Move | null;
  order: TurnOrder | "cancel" | null;
  role: boolean;
}

const isOrderPart = ({ type }: Phrase): boolean => type === "draw" || type === "play" || type === "end";

function messagesIn(view: View, phrases: Phrase[]): Message[] {
  const hasLastWords = view.you?.channels.includes("last-words");
  const lastWords = theOne(
    phrases.flatMap((phrase) => (phrase.type === "last-words" ? [phrase.text] : phrase.type === "silence" ? [""] : [])),
  );
  if (lastWords !== undefined && !hasLastWords) throw new Objection((text) => text.noLastWords);
  const channel = lastWords === undefined ? chatChannel(view) : "graveyard";
  const said = phrases.flatMap((phrase): Message[] => {
    if (phrase.type !== "say") return [];
    if (!channel) throw new Objection((text) => (hasLastWords ? text.lastWordsFirst : text.noChat));
    return [{ channel, text: phrase.text }];
  });
  return lastWords === undefined ? said : [{ channel: "last-words", text: lastWords }, ...said];
}

function moveIn(view: View, phrases: Phrase[], promptId: string | null, lookAhead: LookAhead): Move | null {
  if (phrases.length === 0) return null;
  const { prompt } = view;
  if (view.phase === "over") throw new Objection((text) => text.over);
  if (promptId === null) throw new Objection((text) => (prompt ? text.wrongMail : text.nothingAsked));
  if (prompt?.id !== promptId) throw new Objection((text) => text.late);
  if (view.paused) throw new Objection((text) => text.paused);
  return moveFrom(view, prompt, phrases, lookAhead);
}

function orderIn(view: View, parts: Phrase[], cautions: Phrase[], move: Move | null, lookAhead: LookAhead): TurnOrder {
  if (!isPlaying(view)) throw new Objection((text) => (view.phase === "over" ? text.over : text.noTurnToCome));
  if (!move && view.prompt?.kind === "turn") throw new Objection((text) => text.turnIsNow);
  const written = parts.filter((phrase) => phrase.type === "play");
  const draws = parts.some(({ type }) => type === "draw");
  if (draws === written.length > 0) throw new Objection((text) => (draws ? text.drawOrPlay : text.emptyOrder));
  const caution = theOne(cautions.flatMap((phrase) => (phrase.type === "caution" ? [phrase.caution] : [])));
  const plays = checkedPlays(view, written, lookAhead, move?.kind === "plays" ? move.plays : []);
  return { plays, caution: caution ?? "normal" };
}

/** `promptId` is the prompt that the reply's address is bound to. Throws an Objection. */
export function intentOf(view: View, phrases: Phrase[], promptId: string | null, lookAhead: LookAhead): Intent {
  const has = (type: Phrase["type"]): boolean => phrases.some((phrase) => phrase.type === type);
  const marker = phrases.findIndex(({ type }) => type === "next-turn");
  const isForLater = (phrase: Phrase, place: number): boolean => marker >= 0 && place > marker && isOrderPart(phrase);
  const forNow = phrases
    .filter((phrase, place) => isAboutMove(phrase) && !isForLater(phrase, place))
    .filter(({ type }) => type !== "next-turn" && type !== "caution");
  if (has("caution") && marker < 0) throw new Objection((text) => text.emptyOrder);

  const move = moveIn(view, forNow, promptId, lookAhead);
  const order = marker < 0 ? null : orderIn(view, phrases.filter(isForLater), phrases, move, lookAhead);
  const offer = offerOfOwnSeat(view);
  if (has("veto") && !offer) throw new Objection((text) => text.noOffer);
  if (has("role") && !view.you?.team) throw new Objection((text) => text.noRole);
  return {
    veto: has("veto") && offer ? offer.id : null,
    back: has("back"),
    wake: has("wake"),
    messages: messagesIn(view, phrases),
    move,
    order: order ?? (has("cancel-order") ? "cancel" : null),
    role: has("role"),
  };
}
