// What is open now, for one seat. It rests in the chat and may show in a notification, so it is made from public
// facts, the prompt and the hand alone: a witch's is a townsperson's.
import type { Button, Panel } from "../../channels/chat/panel.ts";
import { waitingOrderLines } from "../../commands/describe.ts";
import { hasAnswered, isPlaying, nameOf, offeredCharacters } from "../../commands/seat-facts.ts";
import { publicAnswer } from "../../commands/show.ts";
import { ballotWords } from "../../commands/teaching/role-card.ts";
import { COMMAND_TEXT } from "../../commands/text.ts";
import type { Prompt } from "../../protocol/actions.ts";
import { awaitedVotes } from "../../protocol/awaited.ts";
import type { MotionView } from "../../protocol/motions.ts";
import type { View, You } from "../../protocol/view.ts";
import { asksEveryone, clockLines, headingOf, inPairs } from "../table.ts";
import { numberOf, offersOwnSeat, voteLines } from "../votes.ts";
import type { ChatWords } from "../words.ts";
import { type Intent, submitting } from "./intent.ts";
import { buttonsAt } from "./menu.ts";
import { moveMenu } from "./moves.ts";

/** One matter that is open: its lines, and the buttons that deal with it. */
interface Part {
  lines: string[];
  buttons: Button<Intent>[];
}

function questionLines(view: View, you: You, prompt: Prompt, words: ChatWords): string[] {
  const { home, move } = words.chat;
  switch (prompt.kind) {
    case "turn":
      return [
        ...(you.orders.dropped ? [words.dropped[you.orders.dropped]] : []),
        ...publicAnswer("hand", view, COMMAND_TEXT[words.language]),
      ];
    case "character":
      return offeredCharacters(view).map((id) => `${words.names.character[id]}: ${words.cards.character[id]}`);
    case "dawn":
      return [home.everyoneAnswers, move.ask.cat];
    case "night":
      return [home.everyoneAnswers, ballotWords(view, COMMAND_TEXT[words.language]).ask.kill];
    case "confession":
      return [
        view.gavel === you.seat || view.seats[you.seat ?? -1]?.front.includes("asylum")
          ? home.safe
          : home.confessToLive,
      ];
    case "reveal":
      return [prompt.target === you.seat ? home.ownRow : home.whoseRow(nameOf(view, prompt.target ?? 0))];
    default:
      return [words.asked[prompt.kind].detail];
  }
}

function question(view: View, you: You, prompt: Prompt, words: ChatWords): Part {
  const { home } = words.chat;
  if (hasAnswered(view))
    return { lines: [], buttons: [{ label: home.change, press: { type: "menu", menu: "move", path: [] } }] };
  const page: Button<Intent>[] =
    prompt.kind === "arrange" ? [{ label: home.open, tone: "day", press: { type: "seat-link" } }] : [];
  return {
    lines: questionLines(view, you, prompt, words),
    buttons: [...page, ...buttonsAt(moveMenu(view, prompt, [], words), [])],
  };
}

function waitingOrder(view: View, { orders: { turn } }: You, words: ChatWords): Part[] {
  const { home } = words.chat;
  const lines = waitingOrderLines(view, COMMAND_TEXT[words.language]);
  const cancel: Button<Intent> = { label: home.cancelOrder, press: submitting({ type: "order", order: null }) };
  const change: Button<Intent>[] = turn?.plays.length
    ? [{ label: home.changeOrder, press: { type: "plan", plays: turn.plays, path: [] } }]
    : [];
  return lines.length > 0 ? [{ lines, buttons: [...change, cancel] }] : [];
}

function nextTurn(view: View, { hand }: You, words: ChatWords): Part {
  const { home } = words.chat;
  const text = COMMAND_TEXT[words.language];
  const draw: Button<Intent> = {
    label: home.drawNext,
    tone: "day",
    press: submitting({ type: "order", order: { plays: [], caution: "normal" } }),
  };
  const planning: Button<Intent> = { label: home.plan, tone: "day", press: { type: "plan", plays: [], path: [] } };
  return { lines: publicAnswer("hand", view, text), buttons: hand.length > 0 ? [draw, planning] : [draw] };
}

function vote(view: View, motion: MotionView, words: ChatWords): Part {
  const { votes } = words;
  const button = (agree: boolean, label: string): Button<Intent> => ({
    label: numberOf(view, motion) + label,
    tone: agree ? "green" : "red",
    press: submitting({ type: "vote", motion: motion.id, agree }),
  });
  const answers = [button(true, votes.agree), button(false, votes.refuse)];
  return {
    lines: voteLines(view, motion, words),
    buttons: offersOwnSeat(view, motion) ? [button(false, votes.veto)] : answers,
  };
}

function partsOf(view: View, you: You, words: ChatWords): Part[] {
  const { home, playAgain } = words.chat;
  const { prompt, phase, paused } = view;
  const when = (isOpen: boolean, lines: string[], label: string, press: Intent): Part[] =>
    isOpen ? [{ lines, buttons: [{ label, tone: "green", press }] }] : [];
  if (phase === "over") return when(true, [], playAgain, { type: "rematch" });
  const canPlan = isPlaying(view) && you.absent === null && (!prompt || (hasAnswered(view) && phase !== "characters"));
  return [
    ...when(view.sleeping, [], home.wake, submitting({ type: "wake" })),
    ...when(
      isPlaying(view) && you.absent !== null,
      [home.botPlays],
      home.comeBack,
      submitting({ type: "presence", presence: "here" }),
    ),
    ...when(you.channels.includes("last-words"), [home.lastWords], home.sayLastWords, {
      type: "menu",
      menu: "last-words",
      path: [],
    }),
    ...awaitedVotes(view).map((motion) => vote(view, motion, words)),
    ...you.offers.map(({ seat, url }) => ({
      lines: [],
      buttons: [{ label: home.offerLink(nameOf(view, seat)), url }],
    })),
    ...(prompt && !paused ? [question(view, you, prompt, words)] : []),
    ...waitingOrder(view, you, words),
    ...(canPlan && !you.orders.turn ? [nextTurn(view, you, words)] : []),
  ];
}

export const historyButton = ({ history }: ChatWords): Button<Intent> => ({
  label: history.title,
  press: { type: "history", seat: null, end: null },
});

/** Everyone who is asked at Dawn or Night is offered the witches' two buttons, whoever they are. */
function usualButtons(view: View, you: You, words: ChatWords): Button<Intent>[][] {
  const { home } = words.chat;
  const more: Button<Intent> = { label: home.more, press: { type: "menu", menu: "more", path: [] } };
  if (view.phase === "over")
    return [[{ label: home.open, press: { type: "seat-link" } }, historyButton(words)], [more]];
  const witches: Button<Intent>[] = [
    { label: home.whisper, press: { type: "write", writing: "whisper" } },
    { label: home.witches, press: { type: "secret", topic: "witches" } },
  ];
  const role: Button<Intent>[] =
    you.seat === null ? [] : [{ label: home.role, tone: "night", press: { type: "secret", topic: "role" } }];
  const hasBallot = view.prompt?.kind === "dawn" || view.prompt?.kind === "night";
  return [...(hasBallot ? [witches] : []), [...role, { label: home.table, press: { type: "table" } }, more]];
}

function titleOf(view: View, words: ChatWords): string | null {
  const { prompt } = view;
  if (!prompt || view.paused) return null;
  if (hasAnswered(view)) return `${words.names.phase[view.phase]}: ${words.chat.home.answered}`;
  return (prompt.options.some(({ type }) => type === "end") ? words.finishTurn : words.asked[prompt.kind]).headline;
}

/** For a game that has started. `above` is the news, and the answer to what the person did. */
export function homePanel(view: View, you: You, above: string[][], words: ChatWords): Panel<Intent> {
  const heading = headingOf(view, words);
  const parts = partsOf(view, you, words);
  const isSaidBelow = (line: string): boolean => parts.some(({ lines }) => lines.includes(line));
  return {
    ...heading,
    title: titleOf(view, words) ?? heading.title,
    tone: asksEveryone(view) ? "night" : heading.tone,
    sections: [
      ...above.map((lines) => lines.filter((line) => !isSaidBelow(line))),
      clockLines(view, words),
      ...parts.map(({ lines }) => lines),
    ],
    rows: [...parts.flatMap(({ buttons }) => inPairs(buttons)), ...usualButtons(view, you, words)],
  };
}
