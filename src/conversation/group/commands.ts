// What a group's commands and buttons do.
import type { Delivery } from "../../channels/chat/app.ts";
import { clipped } from "../../channels/chat/panel.ts";
import { foundClub } from "../../club/clubs.ts";
import { giveSeat } from "../../person/games.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import { LANGUAGES } from "../../protocol/language.ts";
import type { Look } from "../../room/chat-apps.ts";
import { isLobbyCommand, runLobbyCommand } from "../lobby.ts";
import { newsOf } from "../news.ts";
import { openGame } from "../opening.ts";
import { type Slash, slashFor, slashIn, tagOf } from "../slash.ts";
import { pageUrl, tableLines } from "../table.ts";
import { personOfAccount, type Talk } from "../talk.ts";
import { follow, lookAtGame, lookAtLatest, type Report, reportOf } from "./following.ts";
import { helpPanel, scorePanel } from "./panels.ts";

const LEFT_GAMES_REMEMBERED = 100;
const OWN_COMMANDS = ["new", "again", "status", "score", "help", "start", "language"];

/** Null for the group's own talk, and for what is meant for another bot. */
export function commandIn({ happening }: Delivery): Slash | null {
  const slash = slashIn(happening.type === "text" ? happening.text : happening.type === "press" ? happening.data : "");
  return slash && (OWN_COMMANDS.includes(slash.name) || isLobbyCommand(slash)) ? slash : null;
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
export async function obey(talk: Talk, { user }: Delivery, slash: Slash): Promise<Report | string> {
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
