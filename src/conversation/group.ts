// A group chat. It is a club, it follows one game at a time, and it watches that game as a spectator.
import type { Delivery, Posted } from "../channels/chat/app.ts";
import { conversationAt } from "../channels/chat/apps.ts";
import { clipped, type Mention, type Panel } from "../channels/chat/panel.ts";
import { SENT, type SendResult } from "../channels/sending.ts";
import { foundClub, viewClub } from "../club/clubs.ts";
import { giveSeat } from "../person/games.ts";
import { CLUB_LIMITS } from "../protocol/club-limits.ts";
import { LANGUAGES } from "../protocol/language.ts";
import type { Look } from "../room/chat-apps.ts";
import { gamePanel, groupLobbyPanel, helpPanel, scorePanel } from "./group-panels.ts";
import { isLobbyCommand, type LobbyPage, runLobbyCommand } from "./lobby.ts";
import { newsOf } from "./news.ts";
import { openGame } from "./opening.ts";
import { type Slash, slashFor, slashIn, tagOf } from "./slash.ts";
import { pageUrl, tableLines } from "./table.ts";
import { isPostponed, personOfAccount, type Talk } from "./talk.ts";

const MEMBERS_REMEMBERED = 100;
const LEFT_GAMES_REMEMBERED = 100;
const OWN_COMMANDS = ["new", "again", "status", "score", "help", "start", "language"];

interface Report {
  panel: Panel;
  /** The game as the panel shows it, if it does. */
  look?: Look;
}

/** Null for the group's own talk, and for what is meant for another bot. */
export function commandIn({ happening }: Delivery): Slash | null {
  const slash = slashIn(happening.type === "text" ? happening.text : happening.type === "press" ? happening.data : "");
  return slash && (OWN_COMMANDS.includes(slash.name) || isLobbyCommand(slash)) ? slash : null;
}

async function subscribe(talk: Talk): Promise<void> {
  const { chat, group } = talk.state;
  const channel = talk.app.groupChannel;
  if (channel === null || group.game === null) return;
  await talk.game(group.game, null).announceTo({ channel, address: chat.id, language: talk.words.language });
}

async function follow(talk: Talk, game: string, opener: string | null): Promise<void> {
  Object.assign(talk.state.group, { game, opener, told: 0, lobbyMessage: null });
  await subscribe(talk);
}

async function lookAtGame(talk: Talk): Promise<Look | null> {
  const { game, told } = talk.state.group;
  return game === null ? null : talk.game(game, null).look(told);
}

/** Once the group has heard how its game ended, it goes on to a rematch, or to a game from its club's page. */
async function lookAtLatest(talk: Talk): Promise<Look | null> {
  const { club } = talk.state.group;
  const look = await lookAtGame(talk);
  if (club === null || (look && (look.view.phase !== "over" || look.events.some(({ type }) => type === "over"))))
    return look;
  const open = (await viewClub(talk.env, club)).games.filter(({ phase }) => phase !== "over");
  const next =
    look?.view.rematch ?? open.find(({ id }) => id !== look?.view.id && !talk.state.group.left.includes(id))?.id;
  if (!next || !(await talk.game(next, null).look())) return look;
  await follow(talk, next, null);
  return lookAtGame(talk);
}

async function reportOf(
  talk: Talk,
  look: Look | null,
  notes: string[] = [],
  page: LobbyPage = "main",
): Promise<Report> {
  if (!look) return { panel: helpPanel(talk, notes) };
  const hasDeath = look.view.phase !== "over" && look.events.some(({ type }) => type === "died");
  const news = [...newsOf(look.events, look.view, talk.words), ...(hasDeath ? [talk.words.chat.group.lastWords] : [])];
  const panel =
    look.view.phase === "lobby"
      ? groupLobbyPanel(talk, look.view, page, [...news, ...notes])
      : gamePanel(talk, look.view, [news, notes]);
  return { panel: await panel, look };
}

function noteTold({ state: { group } }: Talk, { look }: Report, { status, message }: Posted): void {
  if (look?.view.id !== group.game) return;
  group.told = Math.max(group.told, look.view.cursor);
  if (status === "sent") group.lobbyMessage = look.view.phase === "lobby" ? (message ?? null) : null;
}

/** The club is named after the group, and run by whoever opened its first game. */
async function found({ env, app, settings, state, words }: Talk, user: string | null): Promise<string> {
  const wanted = await app.groupName(settings, state.chat.id).catch(() => null);
  const name = clipped(wanted ?? words.names.game, CLUB_LIMITS.nameGraphemes);
  const { id, token } = await foundClub(env, { name }).catch(() => foundClub(env, { name: words.names.game }));
  state.group.founder = user === null ? null : { user, token };
  return id;
}

/** Null for anyone but the founder. */
export const founderLink = ({ state: { origin, group } }: Talk, user: string): string | null =>
  group.founder?.user === user ? pageUrl(`${origin}/c/${group.club}#founder=${group.founder.token}`) : null;

async function openNew(talk: Talk, user: string | null, last: Look | null): Promise<Report> {
  const { group } = talk.state;
  group.club ??= await found(talk, user);
  if (last && last.view.phase !== "over") group.left = [...group.left, last.view.id].slice(-LEFT_GAMES_REMEMBERED);
  await follow(talk, await openGame(talk, group.club, last?.view.settings ?? null), user);
  // In an app where the bot cannot write first, the group may not have heard how the last game ended.
  return reportOf(talk, await lookAtGame(talk), last ? newsOf(last.events, last.view, talk.words) : []);
}

/** One of the last game's players calls the rematch, so that those on the page are invited too. */
async function playAgain(talk: Talk, user: string | null, last: Look): Promise<Report> {
  const game = talk.game(last.view.id, user);
  if (user === null || !(await game.look())?.view.you) return openNew(talk, user, last);
  const { id, token } = await game.rematch();
  if (token) await giveSeat(talk.env, personOfAccount(talk.state.chat.app, user), id, { token });
  await follow(talk, id, token ? null : user);
  return reportOf(talk, await lookAtGame(talk));
}

async function newGame(talk: Talk, user: string | null, slash: Slash, look: Look | null): Promise<Report> {
  const { chat } = talk.words;
  if (!look || look.view.phase === "over") return openNew(talk, user, look);
  if (look.view.phase === "lobby") return reportOf(talk, look);
  if (slash.tag === tagOf(look.view.id)) return openNew(talk, user, look);
  const report = await reportOf(talk, look, [chat.group.underWay]);
  report.panel.rows.push([{ label: chat.group.another, press: slashFor(look.view.id, "new") }]);
  return report;
}

async function status(talk: Talk, look: Look | null): Promise<Report> {
  if (!look) return reportOf(talk, null, [talk.words.chat.group.noGame]);
  return reportOf(talk, look, look.view.phase === "lobby" ? [] : tableLines(look.view, talk.words));
}

/** A string is a refusal that concerns only the one who asked. */
async function obey(talk: Talk, { user }: Delivery, slash: Slash): Promise<Report | string> {
  if (slash.name === "score") return { panel: await scorePanel(talk) };
  if (slash.name === "help") return { panel: helpPanel(talk, []) };
  const look = await lookAtLatest(talk);
  if (slash.name === "status" || slash.name === "start") return status(talk, look);
  if (slash.name === "language") {
    talk.state.language = LANGUAGES.find((language) => language === slash.words[0]) ?? talk.state.language;
    return reportOf(talk, look);
  }
  const isOld = slash.tag !== null && slash.tag !== tagOf(look?.view.id ?? "");
  if (isOld) return reportOf(talk, look, [talk.words.chat.old]);
  if (slash.name === "again" && look?.view.phase === "over") return playAgain(talk, user, look);
  if (slash.name === "new" || slash.name === "again") return newGame(talk, user, slash, look);

  const game = look && talk.game(look.view.id, user);
  const own = await game?.look();
  if (!game || !own) return status(talk, null);
  const { page, objection } = await runLobbyCommand(game, own.view, slash, talk.words);
  return objection ?? reportOf(talk, await lookAtGame(talk), [], page);
}

async function answer(talk: Talk, delivery: Delivery, slash: Slash | null): Promise<void> {
  const { ticket, message, happening } = delivery;
  const isPress = happening.type === "press";
  const outcome = slash
    ? await obey(talk, delivery, slash).catch((error: unknown) => talk.explain(error))
    : talk.words.chat.old;
  if (typeof outcome === "string" && isPress && talk.app.popUpLength !== null) {
    await talk.answer({ ticket, panel: null, aside: outcome });
    return;
  }
  const report = typeof outcome === "string" ? await reportOf(talk, await lookAtGame(talk), [outcome]) : outcome;
  const changesCard = isPress && slash !== null && (isLobbyCommand(slash) || slash.name === "language");
  await say(talk, report, { ticket, replaces: changesCard ? message : null });
}

async function say(
  talk: Talk,
  report: Report,
  how: { ticket?: string | null; replaces?: string | null },
): Promise<void> {
  const result = await talk.answer({ ...how, panel: report.panel });
  if (result.status === "sent" || isPostponed(result)) noteTold(talk, report, result);
  if (result.status === "moved") await moveTo(talk, result.address);
}

async function moveTo({ env, state }: Talk, id: string): Promise<void> {
  await conversationAt(env, state.chat.app, id).takeOver({ ...state, chat: { ...state.chat, id } });
  state.group.movedTo = id;
}

async function languageOf(
  { app, settings, state }: Talk,
  { profile, user }: Delivery,
): Promise<Talk["state"]["language"]> {
  if (profile || user === null) return profile?.language ?? null;
  return (await app.profileOf?.(settings, { ...state.chat, isGroup: false }, user).catch(() => null))?.language ?? null;
}

/** False if the delivery came to nothing, and so need not be remembered. */
export async function receiveInGroup(talk: Talk, delivery: Delivery): Promise<boolean> {
  const { state, app } = talk;
  const { happening, ticket } = delivery;
  const slash = commandIn(delivery);
  if (slash?.bot && slash.bot.toLowerCase() !== (await app.botName?.(talk.settings))?.toLowerCase()) return false;
  if (slash) state.language ??= slash.isThai ? "th" : await languageOf(talk, delivery);

  if (slash || happening.type === "press") await answer(talk, delivery, slash);
  else if (happening.type === "moved") await moveTo(talk, happening.to);
  else if (happening.type === "removed")
    Object.assign(state, { unsent: [], group: { ...state.group, members: [], lobbyMessage: null } });
  else if (happening.type === "members-left")
    state.group.members = state.group.members.filter(({ user }) => !happening.users.includes(user));
  else if (happening.type === "added") {
    state.language ??= delivery.profile?.language ?? null;
    await say(talk, { panel: helpPanel(talk, []) }, { ticket });
    await subscribe(talk);
  } else {
    // A reply is free, so where the bot cannot write first, any message is its chance to tell the news.
    const look = app.groupChannel !== null || !ticket ? null : await lookAtLatest(talk);
    if (!look || look.events.length === 0) return false;
    await say(talk, await reportOf(talk, look), { ticket });
  }
  return true;
}

/** Someone has taken a seat by the group's Join button. */
export async function noteSeated(talk: Talk, game: string, member: Mention): Promise<void> {
  const { app, settings, state } = talk;
  const { group } = state;
  if (game !== group.game) return;
  // The link may have been passed on to someone outside, whom the group could not be told of by a mention.
  const isInGroup =
    !app.profileOf || (await app.profileOf(settings, state.chat, member.user).catch(() => null)) !== null;
  const others = group.members.filter(({ user, name }) => user !== member.user && name !== member.name);
  group.members = [...others, ...(isInGroup ? [member] : [])].slice(-MEMBERS_REMEMBERED);
  if (member.user === group.opener) {
    await talk.game(game, member.user).becomeHost();
    group.opener = null;
  }
  const look = group.lobbyMessage === null ? null : await lookAtGame(talk);
  if (look?.view.phase === "lobby") await say(talk, await reportOf(talk, look), { replaces: group.lobbyMessage });
}

export async function announce(talk: Talk, game: string): Promise<SendResult> {
  const { chat, group } = talk.state;
  if (group.movedTo !== null) return { status: "moved", address: group.movedTo };
  if (game !== group.game) return { status: "gone", cause: "the group follows another game" };
  // A game's end and the call for a rematch may come together, and make two messages.
  for (
    let look = await lookAtLatest(talk);
    look && look.events.length > 0;
    look = look.view.rematch ? await lookAtLatest(talk) : null
  ) {
    const report = await reportOf(talk, look);
    const isOnlySeating = look.view.phase === "lobby" && look.events.every(({ type }) => type !== "message");
    const result = await talk.send({ chat, panel: report.panel, replaces: isOnlySeating ? group.lobbyMessage : null });
    if (result.status === "moved") await moveTo(talk, result.address);
    if (result.status !== "sent") return result;
    noteTold(talk, report, result);
  }
  return SENT;
}
