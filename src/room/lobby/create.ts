import { commitmentOf, stagedKey, stageGame } from "../../engine/index.ts";
import type { Language } from "../../protocol/language.ts";
import type { Position } from "../../protocol/position.ts";
import type { SettingsChange } from "../../protocol/settings.ts";
import { newKey } from "../access/tokens.ts";
import type { Change } from "../change.ts";
import { newMember } from "../members.ts";
import { Refusal } from "../refusal.ts";
import type { Member, Room } from "../state.ts";
import { cleanName } from "./names.ts";
import { addBot, join, seatMember } from "./seats.ts";
import { DEFAULT_SETTINGS, withSettings } from "./settings.ts";
import { namesOf, openGame } from "./start.ts";

interface Founding {
  id: string;
  origin: string;
  settings?: SettingsChange;
  position?: Position;
}

export function emptyRoom({ id, origin, settings = {}, position }: Founding, now: number): Room {
  const serverKey = position?.seed === undefined ? newKey() : stagedKey(position.seed);
  return {
    id,
    origin,
    createdAt: now,
    staged: position !== undefined,
    settings: withSettings(DEFAULT_SETTINGS, settings),
    serverKey,
    commitment: commitmentOf(serverKey),
    secret: newKey(),
    randomness: [],
    serial: 0,
    members: [],
    moderator: null,
    host: null,
    hostOverruled: false,
    game: null,
    movedAt: now,
    clock: null,
    pausedAt: null,
    sleeping: false,
    plan: null,
    motions: [],
    offers: [],
    rematch: null,
    outbox: [],
    channel: null,
    cursors: { outside: 0, seats: [] },
    logRows: 0,
  };
}

/** The creator hosts, from a seat or as the moderator. */
export function admitCreator(change: Change, name: string, randomness: string | undefined): Member {
  const { room } = change;
  if (!room.settings.moderator) return join(change, name, randomness);
  room.moderator = { ...newMember(room, cleanName(name)), randomness: randomness ?? null };
  room.host = room.moderator.id;
  return room.moderator;
}

export function addBots(change: Change, count: number, language: Language): void {
  for (let added = 0; added < count; added++) addBot(change, language);
}

export function stage(change: Change, position: Position): void {
  const { room } = change;
  const names = position.seats.map(({ name }, seat) => cleanName(name ?? `Player ${seat + 1}`));
  const deal = stageGame(position, room.serverKey);
  if ("refusal" in deal) throw new Refusal("impossible-position", deal.refusal);
  const members = names.map((name, seat) => seatMember(change, name, position.seats[seat]?.bot ?? false));
  room.host = members[0]?.id ?? null;
  if (room.settings.moderator) room.moderator = newMember(room, "Moderator");
  openGame(change, deal, namesOf(room), position);
}
