// The open prompt as a menu. It is made from the prompt's options, so it knows no rules.

import type { Button } from "../../channels/chat/panel.ts";
import { describe } from "../../commands/describe.ts";
import { hasAnswered, nameOf } from "../../commands/seat-facts.ts";
import { ballotWords } from "../../commands/teaching/role-card.ts";
import { COMMAND_TEXT } from "../../commands/text.ts";
import type { Action, Confession, Forecast, Play, Prompt } from "../../protocol/actions.ts";
import { cardShortensTurn } from "../../protocol/awaited.ts";
import { type Card, colourOf } from "../../protocol/cards.ts";
import { actionsOf, asksForGavel, forecastFor } from "../../protocol/options.ts";
import type { View } from "../../protocol/view.ts";
import type { ChatWords } from "../words.ts";
import { type Intent, submitting } from "./intent.ts";
import { type Choice, type Menu, type MenuStep, type Preview, trailOf } from "./menu.ts";

export const seatStep = (view: View, seat: number, ask: string): MenuStep => ({
  key: String(seat),
  label: nameOf(view, seat),
  ask,
});

function cardStep(card: Card, { names }: ChatWords, ask?: string): MenuStep {
  const colour = colourOf(card);
  return { key: card, label: names.card[card], tone: colour === "black" ? "night" : colour, ask };
}

const placeStep = (index: number, { chat }: ChatWords, ask?: string): MenuStep => ({
  key: String(index),
  label: chat.move.place(index + 1),
  ask,
});

const copiesOf = (card: Card, cards: Card[]): number => cards.filter((one) => one === card).length;

const keyOf = ({ card, as }: Play): string => `${card} ${as}`;

/** `hand` is what is left to play from. */
export function playSteps(play: Play, hand: Card[], view: View, words: ChatWords): MenuStep[] {
  const { card, as, target, to, pick } = play;
  const { ask, asWitness } = words.chat.move;
  const copies = copiesOf(card, hand);
  const first = { ...cardStep(as ?? card, words), key: keyOf(play), hint: words.cards.card[as ?? card] };
  first.label = `${as ? asWitness : first.label}${copies > 1 ? ` ×${copies}` : ""}`;
  const aim = seatStep(view, target, to === undefined ? ask.target : ask.from);
  const seat = view.seats[target];
  if (seat && (first.tone === "red" || card === "alibi")) aim.label += ` ${seat.points}/${seat.limit}`;
  return [
    first,
    aim,
    ...(to === undefined ? [] : [seatStep(view, to, ask.to)]),
    ...(pick ? [cardStep(pick, words, ask.pick)] : []),
  ];
}

function confessionSteps(confession: Confession, words: ChatWords, asking: Partial<MenuStep> = {}): MenuStep[] {
  const { move } = words.chat;
  if (confession.type === "pass") return [{ key: "pass", label: move.pass, tone: "green", ...asking }];
  if (confession.type === "confess-free") return [{ key: "free", label: move.confessFree, tone: "blue", ...asking }];
  return [
    { key: "confess", label: move.confess, tone: "red", ...asking },
    { ...placeStep(confession.index, words, move.ask.place), explanation: move.placeExplained },
  ];
}

function stepsOf(action: Action, view: View, words: ChatWords): MenuStep[] {
  const { move } = words.chat;
  const step = (label: string): MenuStep => ({ key: action.type, label, tone: "day" });
  switch (action.type) {
    case "character":
      return [{ ...step(words.names.character[action.character]), key: action.character }];
    case "dawn":
      return [seatStep(view, action.cat, move.ask.cat)];
    case "draw":
    case "end":
    case "scry":
      return [step(move[action.type])];
    case "arrange":
      return [step(move.keepOrder)];
    case "play":
      return playSteps(action, view.you?.hand ?? [], view, words);
    case "salvage":
      return [
        { ...step(move.salvage), ...(cardShortensTurn(view) && { hint: words.briefSteps }) },
        cardStep(action.card, words, move.ask.salvage),
      ];
    case "peek":
      return [step(move.peek), { ...seatStep(view, action.target, move.ask.peek), explanation: move.peekExplained }];
    case "reveal":
      return [placeStep(action.index, words)];
    case "night": {
      const { ask, line } = ballotWords(view, COMMAND_TEXT[words.language]);
      const kill = { ...seatStep(view, action.kill, ask.kill), taken: `${line.kill}: ${nameOf(view, action.kill)}` };
      if (!asksForGavel(view.prompt?.options ?? [])) return [kill];
      // With ghosts the gavel may go to nobody.
      const gavel =
        action.protect === undefined
          ? { key: "nobody", label: move.nobody, ask: move.ask.protect }
          : seatStep(view, action.protect, move.ask.protect);
      return [kill, { ...gavel, taken: move.protected(gavel.label) }];
    }
    default:
      return confessionSteps(action, words);
  }
}

export const confirming = (press: Intent, { chat }: ChatWords): Button<Intent> => ({
  label: chat.move.confirm,
  tone: "green",
  press,
});

/** Which Tryal it is shows only as a secret. What stays in the chat is the same whatever the card. */
function ownTryalPreview(index: number, steps: MenuStep[], intent: Intent, view: View, words: ChatWords): Preview {
  const { move } = words.chat;
  const row = view.you?.tryals ?? [];
  const tryal = row[index] ?? "not-witch";
  return {
    lines: [trailOf(steps)],
    secret: [
      move.placeIs(index + 1, words.names.tryal[tryal]),
      ...(tryal === "witch" || row.length === 1 ? [move.fatal] : []),
    ],
    buttons: [confirming(intent, words)],
  };
}

function effectLines(
  { card, target, to }: Play,
  forecast: Forecast | undefined,
  view: View,
  words: ChatWords,
): string[] {
  const seat = view.seats[to ?? target];
  if (forecast?.twist) return [words.cards.twist[forecast.twist]];
  if (!forecast || !seat) return [words.cards.card[card]];
  const points = words.chat.move.points(nameOf(view, to ?? target), forecast.points, seat.limit);
  return forecast.reveal ? [points, words.chat.move.reveals] : [points];
}

/** As many copies of a red card as are held, but no more than it takes to reach the limit. */
function copiesWorthPlaying({ card, target }: Play, forecast: Forecast | undefined, { seats, you }: View): number {
  const seat = seats[target];
  if (!seat || !forecast || forecast.reveal || colourOf(card) !== "red") return 1;
  const needed = Math.ceil((seat.limit - seat.points) / (forecast.points - seat.points));
  return Math.min(needed, you ? copiesOf(card, you.hand) : 1);
}

function playPreview(play: Play, asked: Prompt, forecasts: Forecast[], view: View, words: ChatWords): Preview {
  const { move } = words.chat;
  const hand = view.you?.hand ?? [];
  const prompt = asked.id;
  const command = { type: "move", prompt, action: play } as const;
  const whole = (label: string, cards: number): Button<Intent> => ({
    label,
    press: submitting({ type: "plays", prompt, plays: Array.from({ length: cards }, () => play) }),
  });
  const forecast = forecastFor(forecasts, play);
  const copies = copiesWorthPlaying(play, forecast, view);
  return {
    lines: [
      ...describe([command], view, words.language),
      ...effectLines(play, forecast, view, words),
      ...(cardShortensTurn(view) ? [words.briefSteps] : []),
    ],
    buttons: [
      confirming(submitting(command), words),
      ...addingButtons([play], asked, view, words),
      ...(hand.length > 1 ? [whole(move.playAndEnd, 1)] : []),
      ...(copies > 1 ? [whole(move.playSeveral(copies), copies)] : []),
    ],
  };
}

const isRed = ({ card, as }: Play): boolean => colourOf(as ?? card) === "red";
const playsIn = ({ options }: Prompt): Play[] => options.flatMap(actionsOf).filter((action) => action.type === "play");

/** After a red card and its target, each further step of a path adds a red card on that target. Empty for any other path. */
export function pileAt(prompt: Prompt, [first, target, ...more]: string[]): Play[] {
  const red = playsIn(prompt).filter((play) => isRed(play) && String(play.target) === target);
  const pile = [first, ...more].flatMap((key) => red.find((play) => keyOf(play) === key) ?? []);
  return pile.length > more.length ? pile : [];
}

function addingButtons(pile: Play[], prompt: Prompt, view: View, words: ChatWords): Button<Intent>[] {
  const { move } = words.chat;
  const [first, ...more] = pile;
  if (!first || !isRed(first)) return [];
  const piled = pile.map(({ card }) => card);
  const isLeft = ({ card }: Play): boolean => copiesOf(card, view.you?.hand ?? []) > copiesOf(card, piled);
  return playsIn(prompt)
    .filter((play) => isRed(play) && play.target === first.target && isLeft(play))
    .map((play) => ({
      label: move.add(play.as ? move.asWitness : words.names.card[play.card]),
      tone: "red",
      press: { type: "menu", menu: "move", path: [keyOf(first), String(first.target), ...[...more, play].map(keyOf)] },
    }));
}

/** `forecasts` are those for its last card. */
function pileChoice(
  pile: Play[],
  path: string[],
  prompt: Prompt,
  forecasts: Forecast[],
  view: View,
  words: ChatWords,
): Choice {
  const command = { type: "plays", prompt: prompt.id, plays: pile } as const;
  const effects = pile.slice(-1).flatMap((last) => effectLines(last, forecastFor(forecasts, last), view, words));
  return {
    steps: path.map((key) => ({ key, label: "" })),
    end: () => ({
      lines: [...describe([command], view, words.language), ...effects, words.chat.move.pileExplained],
      buttons: [
        { label: words.chat.move.playAndEnd, tone: "green", press: submitting(command) },
        ...addingButtons(pile, prompt, view, words),
      ],
    }),
  };
}

function choicesOf(action: Action, prompt: Prompt, forecasts: Forecast[], view: View, words: ChatWords): Choice[] {
  const steps = stepsOf(action, view, words);
  const choice = (more: MenuStep[], confession?: Confession): Choice => {
    const intent = submitting({ type: "move", prompt: prompt.id, action, confession });
    const last = confession ?? action;
    const all = [...steps, ...more];
    const isOwnTryal = last.type === "confess" || (last.type === "reveal" && prompt.target === view.you?.seat);
    if (isOwnTryal) return { steps: all, end: () => ownTryalPreview(last.index, all, intent, view, words) };
    if (last.type === "play") return { steps: all, end: () => playPreview(last, prompt, forecasts, view, words) };
    if (last.type === "scry")
      return {
        steps: all,
        end: () => ({ lines: [words.chat.move.scryExplained], buttons: [confirming(intent, words)] }),
      };
    return { steps: all, end: intent };
  };
  const { ask, later, aheadExplained } = words.chat.move;
  const withoutGavel = COMMAND_TEXT[words.language].questions.aheadExplained;
  const asking = { ask: ask.ahead, explanation: asksForGavel(prompt.options) ? aheadExplained : withoutGavel };
  const ahead = (prompt.confessions ?? [])
    .flatMap(actionsOf)
    .flatMap((confession) =>
      confession.type === "confess" || confession.type === "confess-free" || confession.type === "pass"
        ? choice(confessionSteps(confession, words, asking), confession)
        : [],
    );
  return ahead.length > 0 ? [...ahead, choice([{ key: "later", label: later, ...asking }])] : [choice([])];
}

/** `forecasts` and the `path` that is open are needed only for the preview of a play. */
export function moveMenu(
  view: View,
  prompt: Prompt,
  forecasts: Forecast[],
  words: ChatWords,
  path: string[] = [],
): Menu {
  const pile = pileAt(prompt, path);
  return {
    // There are too many piles to list, so the menu holds only the one that is open.
    choices:
      pile.length > 1
        ? [pileChoice(pile, path, prompt, forecasts, view, words)]
        : prompt.options.flatMap(actionsOf).flatMap((action) => choicesOf(action, prompt, forecasts, view, words)),
    at: (to) => (to.length === 0 && !hasAnswered(view) ? { type: "home" } : { type: "menu", menu: "move", path: to }),
  };
}
