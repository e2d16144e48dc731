// What a room does for the conversations in chat apps, beyond the routes that they share with the page.
import type { ChatAddress } from "../channels/chat/apps.ts";
import type { LoggedEvent } from "../protocol/events.ts";
import type { Language } from "../protocol/language.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { SettingsChange } from "../protocol/settings.ts";
import type { View } from "../protocol/view.ts";
import { type Occasion, occasionOf } from "../text/headlines.ts";
import { memberFollowedBy, type SeatFollower } from "./access/followers.ts";
import { quietUntil } from "./clock/quiet-hours.ts";
import type { GameStore } from "./game-store.ts";
import { emptyRoom } from "./lobby/create.ts";
import { seatOf } from "./members.ts";
import { spareReminder } from "./outbox/batches.ts";
import { addGroup } from "./outbox/listeners.ts";
import { publicEventsAfter } from "./outbox/notices.ts";
import type { RequestContext } from "./serve/request-context.ts";
import { isPublicNews } from "./storage/entries.ts";
import { makeHost } from "./table/host.ts";
import { viewFor } from "./view.ts";

export interface Look {
  view: View;
  /** Those that everyone was shown, in this viewer's numbering. */
  events: LoggedEvent[];
}

export interface News extends Look {
  /** The `n` that has been read up to. It is short of the view's cursor if there was too much for once. */
  upTo: number;
}

export interface EmptyLobby {
  id: string;
  origin: string;
  /** Of its title. */
  language: Language;
  settings: SettingsChange;
  club: string | null;
}

/** An account that its group has mentioned. */
export interface Called {
  account: string;
  address: string;
}

export type ShownFollower = Pick<SeatFollower, "person" | "channels" | "byLink">;

/** Leaves out what the viewer has already seen on the page. */
export function look(context: RequestContext, after: number): Look {
  const { store, room, viewer } = context;
  const view = context.view();
  const from = Math.max(after, viewer?.chat.seen ?? 0);
  return { view, events: from < view.cursor ? publicEventsAfter(store, seatOf(room, viewer), from) : [] };
}

/** The oldest of what a spectator has been shown after `after`. The `group`, if any, is nudged from now on. */
export function news(store: GameStore, after: number, group: ChatAddress | null): News {
  if (group) store.change(({ room }) => addGroup(room, { app: group.app, id: group.id }));
  const { room, tables } = store;
  const read: News = { view: viewFor(room, null), events: [], upTo: after };
  while (read.upTo < read.view.cursor && read.events.length < 2 * LIMITS.eventsPerPage) {
    const { events, cursor } = tables.log.page(room, null, read.upTo, LIMITS.eventsPerPage);
    read.events.push(...events.filter(({ late }) => !late));
    read.upTo = cursor;
  }
  return read;
}

/** The big moments so far. */
export const occasions = ({ tables }: GameStore): Occasion[] =>
  tables.log
    .after(0)
    .flatMap(({ noted }) => noted.filter(isPublicNews).flatMap(({ event }) => occasionOf(event) ?? []));

/** Nobody sits yet, since each player must first open a private chat with the bot. Safe to repeat. */
export function openEmpty(store: GameStore, lobby: EmptyLobby): void {
  if (!store.exists) store.create(emptyRoom(lobby, Date.now()), () => null);
}

/** For whoever asked for the lobby, if a friend was quicker to sit. */
export function becomeHost(context: RequestContext): void {
  context.act((change, member) => {
    if (!change.room.game && change.room.table.host !== member.id) makeHost(change, member);
  });
}

/** The seat of each of these accounts, so that their group can call them by name. */
export const seatsOf = ({ room }: GameStore, accounts: string[]): (number | null)[] =>
  accounts.map((account) => seatOf(room, memberFollowedBy(room, account)));

/** The mention was made at the spectator's `cursor`. One in quiet hours may be slept through, so it spares nothing. */
export function noteCalled(store: GameStore, called: Called[], cursor: number): void {
  store.change(({ room, now }) => {
    if (room.log.cursors.outside !== cursor || quietUntil(room.settings.quietHours, now) !== null) return;
    for (const { account, address } of called) {
      const member = memberFollowedBy(room, account);
      if (member) spareReminder(room, member.id, address);
    }
  });
}

/** The persons who hold the caller's seat. */
export const followersOf = ({ member }: RequestContext): ShownFollower[] =>
  member.access.followers.map(({ person, channels, byLink }) => ({ person, channels, byLink }));
