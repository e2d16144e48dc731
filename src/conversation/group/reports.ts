// A group's card for its game, with all the news that it has not had. It is drawn only as it is sent, from the group's
// own cursor, so that the news goes once and in order however many answers wait or fail.
import { type Panel, type Passage, textsOf } from "../../channels/chat/panel.ts";
import type { View } from "../../protocol/view.ts";
import type { News } from "../../room/chat-apps.ts";
import type { ChatContext } from "../context.ts";
import { boardOf, gaugeLines } from "../lookback.ts";
import { firstNews, tidingsOf } from "../news.ts";
import type { Drawn } from "../outbox.ts";
import type { AnswerOf, ChatState, Followed, Report } from "../state.ts";
import { captionOf } from "../table.ts";
import { groupTeaching } from "../teaching.ts";
import { withActions } from "./buttons.ts";
import { noteCall, spareReminders } from "./calling.ts";
import { gameOf, moveOn } from "./following.ts";
import { gamePanel, groupLobbyPanel, helpPanel } from "./panels.ts";

/** What every app shows of a panel's text without cutting any. */
const PANEL_LENGTH = 2700;
/** What a seat on the board takes of that. */
const SEAT_LENGTH = 100;

/** As much of a game's news as goes on one panel. */
interface Page extends Followed {
  view: View;
  passages: Passage[];
  /** What follows them, and what is taught with it. */
  sections: string[][];
  /** It tells how the game ended. */
  isEnding: boolean;
}

/** Where the bot writes as it likes, each big moment gets a message and so a notification of its own. */
async function pagesOf(context: ChatContext, { view, events, upTo }: News): Promise<Page[]> {
  const { app, words } = context;
  const tidings = await tidingsOf(context, view, events);
  const pages: Page[] = [];
  for (let rest = events; rest.length > 0; ) {
    const { passages, lines, upTo: told } = firstNews({ ...tidings, events: rest }, app.writesToGroups, words);
    const covered = rest.filter(({ n }) => n <= told);
    const page = {
      game: view.id,
      view,
      passages,
      sections: [lines, ...groupTeaching(covered, view, words)],
      isEnding: covered.some(({ type }) => type === "over"),
    };
    rest = rest.filter(({ n }) => n > told);
    pages.push({ ...page, told: rest.length > 0 ? told : upTo });
  }
  return pages;
}

async function cardOf(context: ChatContext, view: View | null, report: Report): Promise<Panel> {
  const { notes, page, extra } = report;
  if (!view) return helpPanel(context, notes);
  if (view.phase === "lobby")
    return withActions(context, await groupLobbyPanel(context, view, page, notes), view, report);
  const isTable = extra === "table";
  const gauges = view.phase === "turn" && !isTable ? gaugeLines(view, context.words) : [];
  const card = await gamePanel(context, view, [notes, gauges]);
  return withActions(context, isTable ? { ...card, board: boardOf(view, context.words) } : card, view, report);
}

/** A game that the group has left behind still shows how it ended. */
async function panelOf(context: ChatContext, { view, passages, sections, isEnding }: Page): Promise<Panel> {
  const { words, state } = context;
  if (isEnding && view.id !== gameOf(state.group))
    return { ...(await gamePanel(context, view, sections)), before: passages };
  const last = passages.at(-1) ?? { tone: "day", title: words.chat.group.news, sections: [] };
  return {
    ...last,
    before: passages.slice(0, -1),
    caption: captionOf(view, words),
    sections: [...last.sections, ...sections],
    rows: [],
  };
}

/** The news of each game that the group follows, as far as it can be told without a gap. */
async function gather(context: ChatContext): Promise<{ view: View | null; owed: Page[]; isAll: boolean }> {
  const { chat, group } = context.state;
  const current = gameOf(group);
  const all = await Promise.all(
    group.following.map(({ game, told }) => context.game(game, null).news(told, game === current ? chat : null)),
  );
  const view = all.at(-1)?.view ?? null;
  if (await moveOn(context, view)) return gather(context);
  const isOwed = (news?: News | null): boolean => !!news && news.events.length > 0;
  group.following = group.following.filter(({ game }, place) => game === current || isOwed(all[place]));
  const cut = all.findIndex((news) => news && news.upTo < news.view.cursor);
  const owed = all.slice(0, cut < 0 ? undefined : cut + 1).flatMap((news) => (news ? pagesOf(context, news) : []));
  return { view, owed: (await Promise.all(owed)).flat(), isAll: cut < 0 };
}

function noteTold({ group }: ChatState, pages: Page[]): void {
  for (const followed of [...group.following, ...group.left])
    followed.told = pages.findLast(({ game }) => game === followed.game)?.told ?? followed.told;
}

/** Null if nobody has asked, and there is nothing to tell. */
export async function drawReport(context: ChatContext, answer: AnswerOf<"report">): Promise<Drawn | null> {
  const { app, state, words } = context;
  const { group } = state;
  if (!answer.isAsked && group.nudges === 0) return null;
  const { view, owed, isAll } = await gather(context);
  const { nudges } = group;
  if (!answer.isAsked && owed.length === 0 && !group.isCardOwed) {
    group.nudges = 0;
    return null;
  }

  const card = await cardOf(context, view, answer);
  const worded = owed.filter(({ passages, sections }) => passages.length + sections.flat().length > 0);
  const last = worded.at(-1);
  const room = PANEL_LENGTH - (card.board?.seats.length ?? 0) * SEAT_LENGTH;
  const fits = last?.passages.length === 0 && [...last.sections.flat(), ...textsOf(card)].join("\n").length <= room;
  const onCard = isAll && fits && last && (last.game === view?.id || !last.isEnding) ? last : null;
  const before = worded.filter((page) => page !== onCard);
  const isWhole = isAll && before.length < app.panelsAtOnce;
  // A reply is the only chance to answer, so it always ends with the card.
  const isPart = !isWhole && app.writesToGroups && before.length > 0;
  const pages = before.slice(0, app.panelsAtOnce - (isPart ? 0 : 1));
  const lastTold = pages.at(-1);
  const told = isWhole || !lastTold ? owed : owed.slice(0, owed.indexOf(lastTold) + 1);
  card.sections.unshift(
    ...(isWhole ? (onCard?.sections ?? []) : app.writesToGroups ? [] : [[words.chat.group.moreNews]]),
  );
  const panels = await Promise.all(pages.map((page) => panelOf(context, page)));

  // An edit notifies nobody, and is soon edited again, so news never goes in one.
  const isLobby = view?.phase === "lobby";
  const replaces =
    worded.length > 0 || group.isCardOwed
      ? null
      : answer.isAsked
        ? answer.replaces
        : isLobby
          ? group.lobbyMessage
          : null;
  return {
    outgoing: { panels: isPart ? panels : [...panels, card], ticket: answer.ticket, replaces },
    game: gameOf(group),
    isPart,
    afterwards: async ({ lacksCall }) => lacksCall || spareReminders(context, view, card),
    noteTold(draft, message) {
      noteTold(draft, told);
      draft.group.isCardOwed = isPart;
      if (isPart) return;
      noteCall(draft.group, view, card);
      if (isWhole) draft.group.nudges = Math.max(0, draft.group.nudges - nudges);
      if (gameOf(draft.group) === view?.id) draft.group.lobbyMessage = isLobby && worded.length === 0 ? message : null;
    },
  };
}
