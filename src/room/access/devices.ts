// Everything that can open a seat, as one list: to be shown, and to be ended.
import { Refusal } from "../../base/refusal.ts";
import { hashOf } from "../../base/signing.ts";
import { handleOf } from "../../person/browsers.ts";
import { addressOf, browserOf, type Person } from "../../person/records.ts";
import { CHAT_APP_NAMES, CHAT_APP_TITLES } from "../../protocol/chat-apps.ts";
import type { SeatDevice } from "../../protocol/routes/devices.ts";
import { isSpent, spendAllowance } from "../allowances.ts";
import type { Change } from "../change.ts";
import { remind } from "../outbox/reminders.ts";
import type { Member, Room } from "../state.ts";
import { browsersOf, opensIn, type SeatFollower } from "./followers.ts";
import { type Credentials, identify, isTaker } from "./identify.ts";
import { revokeTokens, tookSeat } from "./tokens.ts";

/** A seat, who is asking, and the records of its followers, which hold what a room does not. */
export interface Holding {
  room: Room;
  member: Member;
  caller: Credentials;
  persons: Person[];
}

interface Way extends Omit<SeatDevice, "removable"> {
  /** It took the seat, or is the address of whoever did. */
  ofTaker: boolean;
  /** The address by which the seat's owner gets back, whoever else has got in. */
  isWayBack?: boolean;
  end(): void;
}

/** Enough for its owner to know it by. */
export const hintOf = (address: string): string => address.replace(/^(.{1,2}).*@/, "$1…@");

const personOf = ({ persons }: Holding, follower: SeatFollower): Person | undefined =>
  persons.find(({ id }) => id === follower.person);

const callersHash = ({ caller: { token } }: Holding): string | null => token && hashOf(token);

function dropFollower({ room, member }: Holding, follower: SeatFollower, keptHash: string | null): void {
  revokeTokens(
    room,
    member,
    follower.tokens.filter(({ hash }) => hash !== keptHash),
  );
  member.access.followers = member.access.followers.filter((other) => other !== follower);
}

function browserWays(holding: Holding, follower: SeatFollower): Way[] {
  const { room, member, caller } = holding;
  const person = personOf(holding, follower);
  // An account that the bot may not write to is known by its page's token alone.
  const account = member.access.tokens.find((token) => token.account?.person === follower.person)?.account;
  const app = account?.app ?? CHAT_APP_NAMES.find((name) => follower.channels.includes(name));
  return browsersOf(follower).map((browser): Way => {
    const held = follower.tokens.filter((token) => token.browser === browser);
    const token = member.access.tokens.find(({ hash }) => hash === held[0]?.hash);
    const known = person && browserOf(person, browser);
    return {
      id: handleOf(browser),
      kind: app ? "chat" : "browser",
      label: app ? CHAT_APP_TITLES[app] : (known?.label ?? token?.label ?? null),
      addedAt: token?.addedAt ?? known?.addedAt ?? null,
      current: browser === caller.person || held.some(({ hash }) => hash === callersHash(holding)),
      ofTaker: follower.tookSeat,
      end(): void {
        revokeTokens(room, member, held);
        follower.tokens = follower.tokens.filter((other) => !held.includes(other));
        follower.shutOut.push(browser);
        if (browsersOf(follower).length === 0 && !follower.signsIn) dropFollower(holding, follower, null);
      },
    };
  });
}

/** Those that no browser is known to hold. */
function tokenWays(holding: Holding): Way[] {
  const { room, member } = holding;
  const held = member.access.followers.flatMap(({ tokens }) => tokens.map(({ hash }) => hash));
  return member.access.tokens
    .filter(({ hash }) => !held.includes(hash))
    .map((token) => ({
      id: handleOf(token.hash),
      kind: "token",
      label: token.label ?? null,
      addedAt: token.addedAt ?? null,
      current: token.hash === callersHash(holding),
      ofTaker: tookSeat(token),
      end: () => revokeTokens(room, member, [token]),
    }));
}

/** The way back is the address of whoever took it, or else the first that was confirmed. */
function addressWays(holding: Holding): Way[] {
  const { member, caller } = holding;
  const inboxOf = (follower: SeatFollower): string | undefined => personOf(holding, follower)?.inbox?.hash;
  const confirmed = member.access.followers.filter(inboxOf).sort((a, b) => (a.confirmedAt ?? 0) - (b.confirmedAt ?? 0));
  const hasTaker = confirmed.some((follower) => follower.tookSeat);
  return [...Map.groupBy(confirmed, inboxOf)].map(([inbox, followers], place): Way => {
    const address = followers
      .flatMap((one) => personOf(holding, one) ?? [])
      .map(addressOf)
      .find(Boolean);
    const ofTaker = followers.some((follower) => follower.tookSeat);
    return {
      id: handleOf(`${member.id}/${inbox}`),
      kind: "address",
      label: address ? hintOf(address.address) : null,
      addedAt: followers[0]?.confirmedAt || null,
      current: followers.some((follower) => opensIn(follower, caller.person)),
      ofTaker,
      isWayBack: hasTaker ? ofTaker : place === 0,
      end(): void {
        for (const follower of followers) dropFollower(holding, follower, callersHash(holding));
      },
    };
  });
}

const senderWays = ({ member: { access } }: Holding): Way[] =>
  access.senders.map(({ mark, label, addedAt }) => ({
    id: mark,
    kind: "sender",
    label,
    addedAt,
    current: false,
    ofTaker: false,
    end(): void {
      access.senders = access.senders.filter((other) => other.mark !== mark);
    },
  }));

/** Nobody who was let in later can end the owner's way back, so a thief cannot keep a seat by this. */
function waysOf(holding: Holding): (Way & SeatDevice)[] {
  const { room, member, caller } = holding;
  const addresses = addressWays(holding);
  const mayEndTaker = identify(room, caller)?.isOwner === true || addresses.some(({ ofTaker }) => ofTaker);
  const mayEnd = ({ current, isWayBack, ofTaker }: Way): boolean =>
    !current && (isWayBack ? !ofTaker && isTaker(room, member, caller) : !ofTaker || mayEndTaker);
  const browsers = member.access.followers.flatMap((follower) => browserWays(holding, follower));
  const ways = [...browsers, ...tokenWays(holding), ...addresses, ...senderWays(holding)];
  return ways.map((way) => ({ ...way, removable: mayEnd(way) }));
}

export const devicesOf = (holding: Holding): SeatDevice[] =>
  waysOf(holding).map(({ id, kind, label, addedAt, current, removable }) => ({
    id,
    kind,
    label,
    addedAt,
    current,
    removable,
  }));

/** A person who has only given the address, and has no browser here any more, could bring another address in its place. */
function dropUnproven(holding: Holding): void {
  const { followers } = holding.member.access;
  const inboxes = followers.map((follower) => personOf(holding, follower)?.inbox);
  for (const follower of followers) {
    const inbox = personOf(holding, follower)?.inbox;
    const hasReader = inboxes.some((other) => other?.isProven && other.hash === inbox?.hash);
    const isShutOut = follower.browsers.length > 0 && browsersOf(follower).length === 0;
    if (isShutOut && !inbox?.isProven && hasReader) dropFollower(holding, follower, null);
  }
}

/** Ends the links and reply addresses that are out, and sends the open question again with a new one. */
function changeLock(change: Change, member: Member): void {
  const { room, now } = change;
  member.access.lock++;
  member.commands.held = [];
  room.access.codes = room.access.codes.filter((code) => code.member !== member.id);
  // Closing is never refused, or a thief could use it up.
  if (isSpent(member, "notices of closing", now)) return;
  spendAllowance(member, "notices of closing", now);
  remind(change, member, "closed", now);
}

/** One that has ended already is no fault, so that this can be repeated. */
export function endDevice(change: Change, holding: Holding, id: string): void {
  const way = waysOf(holding).find((one) => one.id === id);
  if (!way) return;
  if (!way.removable)
    throw new Refusal("not-removable", "That is the caller itself, or the way back for the seat's owner");
  way.end();
  dropUnproven(holding);
  if (way.kind === "address") changeLock(change, holding.member);
}

export function closeOthers(change: Change, holding: Holding): void {
  for (const way of waysOf(holding)) if (way.removable && !way.isWayBack) way.end();
  dropUnproven(holding);
  changeLock(change, holding.member);
}
