// A private chat: whatever comes is answered with one screen.
import { unwrap } from "../../base/rpc.ts";
import type { Delivery } from "../../channels/chat/app.ts";
import { conversationAt } from "../../channels/chat/apps.ts";
import { startsHunch } from "../../commands/reading/hunch.ts";
import type { ChatContext } from "../context.ts";
import { isLobbyCommand } from "../lobby.ts";
import { historyPageIn } from "../lookback.ts";
import type { Drawn } from "../outbox.ts";
import { type Slash, slashIn } from "../slash.ts";
import type { AnswerOf } from "../state.ts";
import { termIn } from "../teaching.ts";
import { readToken } from "../tokens.ts";
import type { Screen } from "./intent.ts";
import { bound } from "./keyboards.ts";
import { lobbyCommand, press } from "./presses.ts";
import {
  aboutNoGame,
  boardScreen,
  gamesScreen,
  helpScreen,
  historyScreen,
  homeScreen,
  likeliestGame,
  lookAtOwn,
  noteShown,
  termScreen,
} from "./screens.ts";
import { becomeReachable, grantWish, join, link, openOwnGame, profileFor, rename, stop } from "./seats.ts";
import { submitTyped } from "./submit.ts";

function stoppedScreen({ words }: ChatContext): Screen {
  const { account } = words.chat;
  return aboutNoGame({
    tone: "day",
    title: account.stoppedTitle,
    sections: [[account.stopped]],
    footnote: account.resume,
    rows: [],
  });
}

async function clubScreen({ env, state: { chat }, words }: ChatContext, group: string): Promise<Screen> {
  const { manage, manageExplained, onlyFounder } = words.chat.group;
  const url = await unwrap(conversationAt(env, { ...chat, id: group }).founderLink(chat.id));
  const rows = url === null ? [] : [[{ label: manage, url }]];
  return aboutNoGame({ tone: "day", title: manage, sections: [[url === null ? onlyFounder : manageExplained]], rows });
}

async function start(context: ChatContext, delivery: Delivery, word = ""): Promise<Screen> {
  const token = readToken(word);
  if (token?.type === "join") return join(context, delivery, token.game, token.group);
  if (token?.type === "club") return clubScreen(context, token.group);
  if (token?.type === "link") return link(context, delivery, token.token);
  const joined = token ? null : await grantWish(context);
  if (joined) return joined;
  if (context.state.account.status === "stopped") await becomeReachable(context);
  return homeScreen(context, token?.game ?? (await likeliestGame(context)));
}

async function lookBack(context: ChatContext, slash: Slash): Promise<Screen> {
  const game = await likeliestGame(context);
  const view = (await lookAtOwn(context, game))?.view;
  if (!view || view.phase === "lobby") return homeScreen(context, game);
  return slash.name === "history"
    ? historyScreen(context, view, historyPageIn(slash, view))
    : boardScreen(context, view);
}

async function command(context: ChatContext, delivery: Delivery, slash: Slash): Promise<Screen> {
  const [word] = slash.words;
  if (slash.name === "start") return start(context, delivery, word);
  if (slash.name === "new") return openOwnGame(context, delivery);
  if (slash.name === "games") return gamesScreen(context, []);
  if (slash.name === "help" || slash.name === "score") return helpScreen(context);
  if (slash.name === "name") return rename(context, context.state.account.focus, slash.rest);
  if (slash.name === "status" || slash.name === "turn") return homeScreen(context, await likeliestGame(context));
  if (["table", "players", "history"].includes(slash.name)) return lookBack(context, slash);
  if (slash.name === "stop") {
    await stop(context);
    return stoppedScreen(context);
  }
  const look = isLobbyCommand(slash) ? await lookAtOwn(context, context.state.account.focus) : null;
  if (look && (look.view.phase === "lobby" || slash.name === "zone")) return lobbyCommand(context, look.view, slash);
  return submitTyped(context, delivery, slash.text);
}

/** It needs no game, and is the same in all of a person's but for the table's options and characters. */
async function define(context: ChatContext, text: string): Promise<Screen> {
  const view = (await lookAtOwn(context, await likeliestGame(context)))?.view ?? null;
  return termScreen(context, termIn(text, view) ?? "unknown", view);
}

async function screenFor(context: ChatContext, delivery: Delivery): Promise<Screen> {
  const { account } = context.state;
  const { happening } = delivery;
  const slash = happening.type === "text" ? slashIn(happening.text) : null;
  const { awaited } = account;
  account.awaited = null;
  if (happening.type === "added") {
    account.isFriend = true;
    return start(context, delivery);
  }
  // The game may have moved on since the message was first sent, and its first wording may have acted.
  if (happening.type === "text" && happening.isEdit && account.status !== "stopped")
    return homeScreen(context, await likeliestGame(context), [context.words.chat.group.edited]);
  if (!slash && happening.type !== "press") {
    // The words of someone who plays already may be a move in another game, so they are read as well.
    const mayBeMove = account.status === "linked" && happening.type === "text";
    const joined = await grantWish(context);
    if (joined && !mayBeMove) return joined;
  }
  if (account.status === "stopped" && slash?.name !== "start") return stoppedScreen(context);
  const isWriting = awaited !== null && awaited.until >= Date.now();
  if (happening.type === "text" && (slash || !isWriting) && termIn(happening.text, null))
    return define(context, happening.text);
  if (slash) return command(context, delivery, slash);
  if (happening.type === "press") return press(context, delivery, happening.data);
  if (happening.type !== "text") return homeScreen(context, await likeliestGame(context));
  if (!isWriting || startsHunch(happening.text)) return submitTyped(context, delivery, happening.text);
  if (awaited.writing === "name") return rename(context, awaited.game, happening.text);
  return submitTyped(context, delivery, `${awaited.writing} ${happening.text.replace(/\s+/g, " ")}`, awaited.game);
}

function show(context: ChatContext, delivery: Delivery, screen: Screen): void {
  const { app, state, words } = context;
  const { game, tells, secret, erases } = screen;
  const { ticket, message, happening } = delivery;
  state.account.focus = game ?? state.account.focus;
  context.reaction = { ticket, erases, popUp: secret && { text: secret.text, isSecret: true } };
  if (!screen.panel) return;
  if (state.account.missedReminder) screen.panel.sections.unshift([words.chat.account.quotaSpent]);
  state.account.missedReminder = false;
  const panel = bound(state, screen.panel, screen);
  const replaces = happening.type === "press" ? message : null;
  context.answer({ type: "screen", panel, game, tells, secret: app.react ? undefined : secret }, delivery, replaces);
}

export function drawScreen(context: ChatContext, answer: AnswerOf<"screen">): Drawn {
  const { panel, secret, ticket, replaces, game, tells } = answer;
  return {
    outgoing: { panels: [panel], secret, ticket, replaces },
    game,
    noteTold: (state) => noteShown(state, answer),
    // Whoever is looking at their question needs no reminder of it.
    afterwards: async () =>
      game !== null && tells !== undefined && context.game(game, context.state.chat.id).call("seen", { cursor: tells }),
  };
}

export async function receiveInPrivate(context: ChatContext, delivery: Delivery): Promise<void> {
  const { state } = context;
  const { type } = delivery.happening;
  if (type === "removed") {
    state.account.isFriend = false;
    state.outbox = [];
    return stop(context);
  }
  if (type === "text" || type === "other") state.account.wroteAt = Math.max(state.account.wroteAt, delivery.at);
  if (state.language === null && state.account.status === "new")
    state.language = (await profileFor(context, delivery))?.language ?? null;
  if (state.account.status === "awaited") await becomeReachable(context);
  const screen = await screenFor(context, delivery).catch((error: unknown) =>
    homeScreen(context, state.account.focus, [context.explain(error)]),
  );
  show(context, delivery, screen);
}
