// The one game that a group follows, as a spectator, and how much of it the group has been told.
import type { Posted } from "../../channels/chat/app.ts";
import type { Panel } from "../../channels/chat/panel.ts";
import { viewClub } from "../../club/clubs.ts";
import type { Look } from "../../room/chat-apps.ts";
import type { LobbyPage } from "../lobby.ts";
import { newsOf } from "../news.ts";
import type { Talk } from "../talk.ts";
import { gamePanel, groupLobbyPanel, helpPanel } from "./panels.ts";

export interface Report {
  panel: Panel;
  /** The game as the panel shows it, if it does. */
  look?: Look;
}

export async function subscribe(talk: Talk): Promise<void> {
  const { chat, group } = talk.state;
  const channel = talk.app.groupChannel;
  if (channel === null || group.game === null) return;
  await talk.game(group.game, null).announceTo({ channel, address: chat.id, language: talk.words.language });
}

export async function follow(talk: Talk, game: string, opener: string | null): Promise<void> {
  Object.assign(talk.state.group, { game, opener, told: 0, lobbyMessage: null });
  await subscribe(talk);
}

export async function lookAtGame(talk: Talk): Promise<Look | null> {
  const { game, told } = talk.state.group;
  return game === null ? null : talk.game(game, null).look(told);
}

/** Once the group has heard how its game ended, it goes on to a rematch, or to a game from its club's page. */
export async function lookAtLatest(talk: Talk): Promise<Look | null> {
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

export async function reportOf(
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

export function noteTold({ state: { group } }: Talk, { look }: Report, { status, message }: Posted): void {
  if (look?.view.id !== group.game) return;
  group.told = Math.max(group.told, look.view.cursor);
  if (status === "sent") group.lobbyMessage = look.view.phase === "lobby" ? (message ?? null) : null;
}
