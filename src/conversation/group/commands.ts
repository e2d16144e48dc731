// What a group's commands and buttons do.

import { unwrap } from "../../base/rpc.ts";
import type { Delivery } from "../../channels/chat/app.ts";
import { clipped } from "../../channels/chat/panel.ts";
import { clubNamed, foundClub } from "../../club/clubs.ts";
import type { ClubEnv } from "../../club/env.ts";
import { isRunning } from "../../commands/seat-facts.ts";
import { isClosed } from "../../host/access.ts";
import { ledgerOf } from "../../host/notes.ts";
import { giveSeat } from "../../person/games.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import { LANGUAGES } from "../../protocol/language.ts";
import type { View } from "../../protocol/view.ts";
import { isolated } from "../../text/cast.ts";
import { type ChatContext, personOfAccount } from "../context.ts";
import { isLobbyCommand, runLobbyCommand } from "../lobby.ts";
import { type HistoryPage, historyPageIn, historyPanel } from "../lookback.ts";
import { openGame } from "../opening.ts";
import { type Slash, slashFor, slashIn, tagOf } from "../slash.ts";
import type { ChatState, Shown } from "../state.ts";
import { pageUrl } from "../table.ts";
import { termIn, termPanel } from "../teaching.ts";
import { act, isAct } from "./acting.ts";
import { joinLink, reachButton } from "./buttons.ts";
import { currentView, follow, forgetDeletedClub, gameLeft, noteLeaving } from "./following.ts";
import { joinFromGroup, playersIn, renameFromGroup } from "./members.ts";
import { type Outcome, report } from "./outcome.ts";
import { helpPanel, scorePanel } from "./panels.ts";

const OWN_COMMANDS = [
  "admit",
  "new",
  "again",
  "back",
  "startgame",
  "players",
  "turn",
  "name",
  "join",
  "status",
  "table",
  "history",
  "hunch",
  "score",
  "help",
  "rules",
  "start",
  "language",
];

/** Null for the group's own talk, and for what is meant for another bot. */
export function commandIn({ happening }: Delivery): Slash | null {
  const slash = slashIn(happening.type === "text" ? happening.text : happening.type === "press" ? happening.data : "");
  return slash && (OWN_COMMANDS.includes(slash.name) || isLobbyCommand(slash) || isAct(slash)) ? slash : null;
}

/** The club is named after the group, and run by whoever opened its first game. */
async function found(context: ChatContext, delivery: Delivery): Promise<string> {
  const { env, app, settings, state, words } = context;
  const { user } = delivery;
  const wanted = await app.groupName(settings, state.chat.id).catch(() => null);
  const name = clipped(wanted ?? words.names.game, CLUB_LIMITS.nameGraphemes);
  const founding = { requestId: context.requestId(delivery), group: { app: state.chat.app, id: state.chat.id } };
  const { id } = await foundClub(env, { ...founding, name }).catch(() =>
    foundClub(env, { ...founding, name: words.names.game }),
  );
  state.group.founder = user === null ? null : { user };
  return id;
}

/** A group is admitted by having its club. */
const needsCode = ({ env, state }: ChatContext): boolean => isClosed(env) && state.group.club === null;

async function admit(context: ChatContext, delivery: Delivery, [code = ""]: string[]): Promise<Outcome> {
  const { env, state, words } = context;
  if (needsCode(context)) {
    if (!(await unwrap(ledgerOf(env).useCode(code, "admit", context.requestId(delivery))))) return words.host.wrongCode;
    state.group.club = await found(context, delivery);
  }
  return { type: "screen", panel: helpPanel(context, [words.host.admitted]) };
}

/** Null for anyone but the founder. */
export async function founderLink(env: ClubEnv, { origin, group }: ChatState, user: string): Promise<string | null> {
  if (group.club === null || group.founder?.user !== user) return null;
  return pageUrl(origin + (await unwrap(clubNamed(env, group.club).makeGroupLink())).path);
}

/** The news goes to the topic in which the game was asked for. */
async function turnTo(context: ChatContext, { topic }: Delivery, game: string, opener: string | null): Promise<void> {
  await follow(context, game, opener);
  context.state.group.topic = topic;
}

async function openNew(context: ChatContext, delivery: Delivery, last: View | null): Promise<string> {
  const { group } = context.state;
  group.club ??= await found(context, delivery);
  const game = await openGame(context, delivery, group.club, last?.settings ?? null);
  if (last && isRunning(last)) noteLeaving(context);
  await turnTo(context, delivery, game, delivery.user);
  return game;
}

async function join(context: ChatContext, delivery: Delivery, game: string, isOnCard: boolean): Promise<Outcome> {
  const { app, words } = context;
  const { lobby, group } = words.chat;
  if (delivery.user === null) return group.anonymous;
  const { name, takesReminders } = await joinFromGroup(context, delivery, delivery.user, game);
  if (takesReminders) return report();
  if (isOnCard && app.react) return { opens: await joinLink(context, game) };
  const request = (app.friendLink ? lobby.befriend : lobby.writeFirst)(isolated(name));
  if (context.state.group.nudges > 0) return report([request], { extra: "reach" });
  // The lobby is as its last card shows it.
  const button = await reachButton(context, game);
  return { type: "screen", panel: { tone: "day", title: button.label, sections: [[request]], rows: [[button]] } };
}

/** One of the last game's players calls the rematch, so that those on the page are invited too. */
async function openRematch(context: ChatContext, delivery: Delivery, last: View): Promise<string> {
  const { user } = delivery;
  const game = context.game(last.id, user);
  if (user === null || !(await game.look())?.view.you) return openNew(context, delivery, last);
  const { id, token } = await game.rematch();
  if (token) await giveSeat(context.env, personOfAccount(context.state.chat.app, user), id, { token });
  await turnTo(context, delivery, id, token ? null : user);
  return id;
}

/** A running game is its players' to leave, unless it sleeps or none of them is here. */
async function mayLeave(context: ChatContext, { user }: Delivery, view: View): Promise<boolean> {
  if (!isRunning(view) || view.sleeping) return true;
  const players = await playersIn(context, view);
  return players.length === 0 || players.some((player) => player.user === user);
}

async function newGame(context: ChatContext, delivery: Delivery, slash: Slash, view: View | null): Promise<Outcome> {
  const { underWay, playersOnly } = context.words.chat.group;
  if (view?.phase === "lobby") return report();
  if (needsCode(context)) return report([context.words.host.notAdmitted]);
  if (view && !(await mayLeave(context, delivery, view))) return playersOnly;
  if (view && isRunning(view) && slash.tag === null) return report([underWay], { extra: "another" });
  await openNew(context, delivery, view);
  return report();
}

async function goBack(context: ChatContext, delivery: Delivery, view: View | null): Promise<Outcome> {
  const { noWayBack, playersOnly } = context.words.chat.group;
  const left = await gameLeft(context);
  if (!left) return noWayBack;
  if (view && !(await mayLeave(context, delivery, view))) return playersOnly;
  if (view && isRunning(view)) noteLeaving(context);
  await turnTo(context, delivery, left.id, null);
  return report();
}

const status = ({ words }: ChatContext, view: View | null): Shown =>
  view ? report([], { extra: "table" }) : report([words.chat.group.noGame]);

async function history(context: ChatContext, slash: Slash, view: View): Promise<Shown> {
  const press = ({ seat, end }: HistoryPage): string =>
    slashFor(view.id, "history", ...(seat === null ? [] : [`#${seat + 1}`]), ...(end === null ? [] : [`..${end}`]));
  return { type: "screen", panel: await historyPanel(context, view, historyPageIn(slash, view), press) };
}

async function runLobby(context: ChatContext, { user }: Delivery, slash: Slash, { id }: View): Promise<Outcome> {
  if (user === null) return context.words.chat.group.anonymous;
  const game = context.game(id, user);
  const own = await game.look();
  if (!own) return status(context, null);
  const { page, objection } = await runLobbyCommand(game, own.view, slash, context.words);
  return objection ?? report([], { page });
}

/** As in other games, it opens a lobby. From the host of an open one, it begins the game. */
async function startGame(context: ChatContext, delivery: Delivery, slash: Slash, view: View | null): Promise<Outcome> {
  if (view?.phase !== "lobby") return newGame(context, delivery, slash, view);
  const isHost = delivery.user !== null && (await context.game(view.id, delivery.user).look())?.view.you?.host;
  return isHost
    ? runLobby(context, delivery, { ...slash, name: "begin" }, view)
    : report([context.words.chat.lobby.alreadyOpen]);
}

async function rename(context: ChatContext, { user }: Delivery, { rest }: Slash, view: View | null): Promise<Outcome> {
  const { lobby, group } = context.words.chat;
  if (user === null) return group.anonymous;
  return rest ? report([await renameFromGroup(context, user, view, rest)]) : lobby.howToRename;
}

export async function obey(context: ChatContext, delivery: Delivery, slash: Slash): Promise<Outcome> {
  const { name, tag } = slash;
  const { happening } = delivery;
  if (name === "hunch") return context.words.hunches.notInGroup;
  if (["admit", "score", "new", "again", "startgame"].includes(name)) await forgetDeletedClub(context);
  if (name === "admit") return admit(context, delivery, slash.words);
  if (name === "score") return { type: "screen", panel: await scorePanel(context) };
  if (name === "help") return { type: "screen", panel: helpPanel(context, []) };
  if (name === "language") {
    context.state.language = LANGUAGES.find((language) => language === slash.words[0]) ?? context.state.language;
    return report();
  }
  const { old, group } = context.words.chat;
  // Its first wording may have acted, and these would act again.
  if (happening.type === "text" && happening.isEdit && (isLobbyCommand(slash) || isAct(slash) || name === "back"))
    return group.edited;
  const view = await currentView(context);
  if (slash.name === "rules") {
    const term = termIn(`/${slash.text}`, null) ?? "unknown";
    return { type: "screen", panel: termPanel(context, term, view, (other) => `/rules ${other}`) };
  }
  if (name === "status" || name === "start" || name === "players" || name === "table") return status(context, view);
  if (name === "turn") return view ? report() : status(context, null);
  if (name === "name") return rename(context, delivery, slash, view);
  // What is said may end in something that looks like a game's tag.
  if (name === "say" && view) return act(context, delivery, slash, view);
  if (name === "startgame") return startGame(context, delivery, slash, view);
  // Whoever is not the first to tap Play again taps it under a game that the group has moved on from.
  if (view?.phase === "lobby" && (name === "again" || name === "join"))
    return join(context, delivery, view.id, happening.type === "press");
  if (tag !== null && tag !== tagOf(view?.id ?? "")) return report([old]);
  if (name === "again" && view?.phase === "over" && !needsCode(context))
    return join(context, delivery, await openRematch(context, delivery, view), false);
  if (name === "new" || name === "again") return newGame(context, delivery, slash, view);
  if (name === "back") return goBack(context, delivery, view);
  if (!view) return status(context, null);
  if (name === "history") return history(context, slash, view);
  if (name === "join") return report([view.phase === "over" ? context.words.chat.lobby.none : group.tooLate]);
  // A lobby has its own votes, which its card in a private chat shares.
  const isLobbyVote = name === "vote" && view.phase === "lobby";
  return (isAct(slash) && !isLobbyVote ? act : runLobby)(context, delivery, slash, view);
}
