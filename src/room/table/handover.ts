// Giving a seat to a newcomer, once the table has agreed.
import { DAY_MS } from "../../base/durations.ts";
import { Refusal } from "../../base/refusal.ts";
import { isSigned, signatureOf } from "../../base/signing.ts";
import { isSecretPhase } from "../../engine/index.ts";
import { gameUrl } from "../access/links.ts";
import { type Change, tell } from "../change.ts";
import { wake } from "../clock/sleep.ts";
import { cleanName, requireFreeName } from "../lobby/names.ts";
import { everyone, isAlive, memberAt, newMember, requireGameInPlay } from "../members.ts";
import type { Member, Room } from "../state.ts";
import { passHostOn } from "./host.ts";
import type { Offer } from "./state.ts";

const OFFER_MS = 7 * DAY_MS;

const claimOf = (offer: Offer): string => `offer/${offer.id}`;

const closedOffer = (): Refusal =>
  new Refusal("link-invalid", "This offer is not open: it has expired, the seat is taken, or its owner is back");

export const offerLink = (room: Room, offer: Offer): string =>
  `${gameUrl(room)}#offer=${signatureOf(room, claimOf(offer))}`;

export function openOffer({ room, now }: Change, id: number, seat: number): void {
  room.table.offers.push({ id, seat, expires: now + OFFER_MS });
}

export function dropStaleOffers({ room, now }: Change): void {
  room.table.offers = room.table.offers.filter(({ seat, expires }) => expires > now && isAlive(room, seat));
}

/** The newcomer is a new member: the old one's tokens, sockets, links, notes, orders and addresses all end with their id. */
export function takeOver(change: Change, secret: string, typedName: string): Member {
  const { room, now } = change;
  const name = cleanName(typedName);
  const offer = room.table.offers.find((open) => open.expires > now && isSigned(room, claimOf(open), secret.trim()));
  if (!offer) throw closedOffer();
  const { seat } = offer;
  const former = memberAt(room, seat);
  requireFreeName(
    name,
    everyone(room).filter((member) => member !== former),
  );
  // Last, so that a request which is bound to fail cannot ask whether the owner came back in a secret phase.
  if (former.presence.returning) throw closedOffer();

  const newcomer = newMember(room, name);
  newcomer.time.reserveMs = former.time.reserveMs;
  // To the table the bot plays on until a secret phase has closed, as it does for an owner who comes back.
  if (isSecretPhase(requireGameInPlay(room)))
    newcomer.presence = { ...newcomer.presence, absent: former.presence.absent, returning: true };
  passHostOn(change, former);
  room.members[seat] = newcomer;
  room.table.offers = room.table.offers.filter((other) => other !== offer);
  if (room.plan?.seat === seat) room.plan = null;
  change.departed.push(former.id);
  tell(change, { type: "handed-over", seat, from: former.name, name });
  wake(change, newcomer);
  return newcomer;
}
