// Giving a seat to a newcomer, once the table has agreed.
import { DAY_MS } from "../../durations.ts";
import { isSecretPhase } from "../../engine/index.ts";
import { gameUrl } from "../access/links.ts";
import { isSigned, signatureOf } from "../access/tokens.ts";
import { type Change, tell } from "../change.ts";
import { wake } from "../clock/sleep.ts";
import { cleanName, requireFreeName } from "../lobby/names.ts";
import { everyone, isAlive, memberAt, newMember, requireGameInPlay } from "../members.ts";
import { Refusal } from "../refusal.ts";
import type { Member, Offer, Room } from "../state.ts";
import { passHostOn } from "./host.ts";

const OFFER_MS = 7 * DAY_MS;

const claimOf = (offer: Offer): string => `offer/${offer.id}`;

const closedOffer = (): Refusal =>
  new Refusal("link-invalid", "This offer is not open: it has expired, the seat is taken, or its owner is back");

export const offerLink = (room: Room, offer: Offer): string =>
  `${gameUrl(room)}#offer=${signatureOf(room, claimOf(offer))}`;

export function openOffer({ room, now }: Change, id: number, seat: number): void {
  room.offers.push({ id, seat, expires: now + OFFER_MS });
}

export function dropStaleOffers({ room, now }: Change): void {
  room.offers = room.offers.filter(({ seat, expires }) => expires > now && isAlive(room, seat));
}

/** The newcomer is a new member: the old one's tokens, sockets, links, notes, orders and addresses all end with their id. */
export function takeOver(change: Change, secret: string, typedName: string): Member {
  const { room, now } = change;
  const name = cleanName(typedName);
  const offer = room.offers.find((open) => open.expires > now && isSigned(room, claimOf(open), secret.trim()));
  if (!offer) throw closedOffer();
  const { seat } = offer;
  const former = memberAt(room, seat);
  requireFreeName(
    name,
    everyone(room).filter((member) => member !== former),
  );
  // Last, so that a request which is bound to fail cannot ask whether the owner came back in a secret phase.
  if (former.returning) throw closedOffer();

  const newcomer = { ...newMember(room, name), reserveMs: former.reserveMs };
  // To the table the bot plays on until a secret phase has closed, as it does for an owner who comes back.
  if (isSecretPhase(requireGameInPlay(room))) Object.assign(newcomer, { absent: former.absent, returning: true });
  passHostOn(change, former);
  room.members[seat] = newcomer;
  room.offers = room.offers.filter((other) => other !== offer);
  if (room.plan?.seat === seat) room.plan = null;
  change.departed.push(former.id);
  tell(change, { type: "handed-over", seat, from: former.name, name });
  wake(change, newcomer);
  return newcomer;
}
