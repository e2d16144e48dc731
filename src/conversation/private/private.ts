// A private chat: whatever comes is answered with one screen, and so is whatever a game has to say.
import { logFault } from "../../base/log.ts";
import type { Delivery, Outgoing } from "../../channels/chat/app.ts";
import { conversationAt } from "../../channels/chat/apps.ts";
import type { Notice, Reason } from "../../channels/notice.ts";
import { SENT, type SendResult } from "../../channels/sending.ts";
import { headingsOf } from "../../channels/wording.ts";
import { isLobbyCommand } from "../lobby.ts";
import { type Slash, slashIn } from "../slash.ts";
import { pageUrl } from "../table.ts";
import { isPostponed, type Talk } from "../talk.ts";
import { readToken } from "../tokens.ts";
import type { Screen } from "./intent.ts";
import { bound } from "./keyboards.ts";
import { lobbyCommand, press } from "./presses.ts";
import { aboutNoGame, gamesScreen, helpScreen, homeScreen, likeliestGame, lookAtOwn, screenOf } from "./screens.ts";
import { becomeReachable, join, link, openOwnGame, profileFor, stop } from "./seats.ts";
import { submitTyped } from "./submit.ts";

const GAMES_REMEMBERED = 20;
const ALWAYS_SENT: Reason[] = ["hurry", "offered", "link"];

function stoppedScreen({
  words: {
    chat: { account },
  },
}: Talk): Screen {
  return aboutNoGame({
    tone: "day",
    title: account.stoppedTitle,
    sections: [[account.stopped]],
    footnote: account.resume,
    rows: [],
  });
}

async function clubScreen({ env, state: { chat }, words }: Talk, group: string): Promise<Screen> {
  const { manage, manageExplained, onlyFounder } = words.chat.group;
  const url = await conversationAt(env, chat.app, group).founderLink(chat.id);
  const rows = url === null ? [] : [[{ label: manage, url }]];
  return aboutNoGame({ tone: "day", title: manage, sections: [[url === null ? onlyFounder : manageExplained]], rows });
}

async function start(talk: Talk, delivery: Delivery, word = ""): Promise<Screen> {
  const token = readToken(word);
  if (token?.type === "join") return join(talk, delivery, token.game, token.group);
  if (token?.type === "club") return clubScreen(talk, token.group);
  if (token?.type === "link") return link(talk, token.token);
  if (talk.state.account.status === "stopped") await becomeReachable(talk);
  return homeScreen(talk, token?.game ?? (await likeliestGame(talk)));
}

async function command(talk: Talk, delivery: Delivery, slash: Slash): Promise<Screen> {
  const [word] = slash.words;
  if (slash.name === "start") return start(talk, delivery, word);
  if (slash.name === "new") return openOwnGame(talk, delivery);
  if (slash.name === "games") return gamesScreen(talk, []);
  if (slash.name === "help" || slash.name === "score") return helpScreen(talk);
  if (slash.name === "status") return homeScreen(talk, await likeliestGame(talk));
  if (slash.name === "stop") {
    await stop(talk);
    return stoppedScreen(talk);
  }
  const look = isLobbyCommand(slash) ? await lookAtOwn(talk, talk.state.account.focus) : null;
  if (look?.view.phase === "lobby") return lobbyCommand(talk, look.view, slash);
  return submitTyped(talk, delivery, slash.text);
}

async function screenFor(talk: Talk, delivery: Delivery): Promise<Screen> {
  const { account } = talk.state;
  const { happening } = delivery;
  const slash = happening.type === "text" ? slashIn(happening.text) : null;
  const { awaited } = account;
  account.awaited = null;
  if (happening.type === "added") {
    account.isFriend = true;
    return start(talk, delivery);
  }
  if (account.status === "stopped" && slash?.name !== "start") return stoppedScreen(talk);
  if (slash) return command(talk, delivery, slash);
  if (happening.type === "press") return press(talk, delivery, happening.data);
  if (happening.type !== "text") return homeScreen(talk, await likeliestGame(talk));
  if (!awaited || awaited.until < Date.now()) return submitTyped(talk, delivery, happening.text);
  return submitTyped(talk, delivery, `${awaited.writing} ${happening.text.replace(/\s+/g, " ")}`, awaited.game);
}

function noteShown({ state: { account } }: Talk, { game, tells }: Screen): void {
  account.focus = game ?? account.focus;
  if (game === null || tells === undefined) return;
  const others = Object.entries(account.told).filter(([other]) => other !== game);
  account.told = Object.fromEntries([...others, [game, tells]].slice(-GAMES_REMEMBERED));
}

async function show(talk: Talk, delivery: Delivery, screen: Screen): Promise<void> {
  const { state, words } = talk;
  const { game, tells, secret, erases } = screen;
  if (screen.panel && state.account.missedReminder) {
    screen.panel.sections.unshift([words.chat.account.quotaSpent]);
    state.account.missedReminder = false;
  }
  const panel = screen.panel && bound(state, screen.panel, screen);
  const replaces = delivery.happening.type === "press" ? delivery.message : null;
  const result = await talk.answer({ ticket: delivery.ticket, panel, secret, erases, replaces });
  if (result.status !== "sent" && !isPostponed(result)) return;
  noteShown(talk, screen);
  // Whoever is looking at their question needs no reminder of it.
  if (result.status === "sent" && game !== null && tells !== undefined)
    await talk
      .game(game, state.chat.id)
      .call("seen", { cursor: tells })
      .catch((error: unknown) => logFault("chat", error));
}

export async function receiveInPrivate(talk: Talk, delivery: Delivery): Promise<void> {
  const { state } = talk;
  if (delivery.happening.type === "removed") {
    state.account.isFriend = false;
    state.unsent = [];
    return stop(talk);
  }
  if (state.language === null && state.account.status === "new")
    state.language = (await profileFor(talk, delivery))?.language ?? null;
  const screen = await screenFor(talk, delivery).catch((error: unknown) =>
    homeScreen(talk, state.account.focus, [talk.explain(error)]),
  );
  await show(talk, delivery, screen);
}

export async function remind(talk: Talk, notice: Notice, key: string): Promise<SendResult> {
  const { state, words } = talk;
  const { account } = state;
  const { view, events, reasons, seatUrl } = notice;
  const told = account.told[view.id] ?? 0;
  // A reply may have shown all of this while the notice was on its way.
  if ((events.at(-1)?.n ?? view.cursor) <= told && !reasons.some((reason) => ALWAYS_SENT.includes(reason))) return SENT;
  const screen = await screenOf(talk, { view, events: events.filter(({ n }) => n > told) }, []);
  if (screen.panel && reasons.includes("link"))
    screen.panel.rows.unshift([{ label: words.chat.home.open, tone: "green", url: pageUrl(seatUrl) }]);
  // The winner makes a better title than that the game is over.
  const [heading] = reasons[0] === "over" ? [] : headingsOf(notice, words);
  const panel = screen.panel && { ...screen.panel, title: heading?.headline ?? screen.panel.title };
  const isRetry = account.reminder?.key === key;
  const outgoing: Outgoing = (isRetry && account.reminder) || {
    chat: state.chat,
    key,
    panel: panel && bound(state, panel, screen),
  };

  const result = await talk.send(outgoing);
  account.reminder = isPostponed(result) ? outgoing : null;
  if (result.status === "sent" && !isRetry) noteShown(talk, screen);
  if (result.status === "gone") await stop(talk);
  if (result.status === "spent") account.missedReminder = true;
  return result;
}
