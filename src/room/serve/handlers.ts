// What each route of a game does.
import { MINUTE_MS } from "../../durations.ts";
import { type GameRouteName, gameRoutes as routes } from "../../protocol/game-routes.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { InputOf, OutputOf, Route } from "../../protocol/route.ts";
import type { View } from "../../protocol/view.ts";
import { memberOfLink, seatLink } from "../access/links.ts";
import { hashOf } from "../access/tokens.ts";
import type { Change } from "../change.ts";
import { postMessage } from "../chat/messages.ts";
import { addBot, changeSettings, join, removeSeat } from "../lobby/seats.ts";
import { start } from "../lobby/start.ts";
import { requireHost, requireSeat, seatOf } from "../members.ts";
import { checkPlays, setOrder } from "../orders/orders.ts";
import { makeMove } from "../play/moves.ts";
import { recordOf } from "../record.ts";
import { Refusal } from "../refusal.ts";
import type { Member } from "../state.ts";
import { cursorOf } from "../storage/entries.ts";
import { takeOver } from "../table/handover.ts";
import { propose, vote } from "../table/motions.ts";
import { setPresence } from "../table/presence.ts";
import { wakeGame } from "../table/waking.ts";
import type { Reply } from "./call.ts";
import { handSeatTo, type Visit } from "./visit.ts";

type Handler = (visit: Visit) => Reply;

const TRANSFER_LINK_MS = 15 * MINUTE_MS;

function textField(value: unknown, field: string): string | undefined {
  const found: unknown = typeof value === "object" && value !== null ? Reflect.get(value, field) : undefined;
  return typeof found === "string" ? found : undefined;
}

export function handle<Of extends Route>(
  route: Of,
  answer: (visit: Visit, input: InputOf<Of>) => OutputOf<Of>,
): Handler {
  return (visit) => {
    const output = answer(visit, visit.inputFor(route));
    return {
      status: route.status,
      body: output === null ? null : JSON.stringify(output),
      token: textField(output, "token"),
    };
  };
}

/** A route that changes the room, once for each request id, and answers with the caller's view. */
function changing<Of extends Route>(
  route: Of,
  edit: (change: Change, member: Member, input: InputOf<Of>) => void,
): Handler {
  return (visit) => {
    const input = visit.inputFor(route);
    visit.actOnce(textField(input, "requestId"), (change, member) => edit(change, member, input));
    return { status: route.status, body: JSON.stringify(visit.view() satisfies View) };
  };
}

/** The tag is a hash of this viewer's own view, so it moves only when they may know that something did. */
function taggedView(visit: Visit): Reply {
  const body = JSON.stringify(visit.view());
  const etag = `"${hashOf(body).slice(0, 24)}"`;
  // Cloudflare makes a tag weak when it compresses, so the W/ in front is passed over.
  return visit.call.ifNoneMatch?.includes(etag) ? { status: 304, body: null, etag } : { status: 200, body, etag };
}

export const handlers: Record<GameRouteName, Handler> = {
  view: taggedView,
  events: handle(routes.events, ({ keeper, room, viewer }, { after = 0, limit = LIMITS.eventsPerPage }) =>
    keeper.store.log.page(room, seatOf(room, viewer), after, Math.min(limit, LIMITS.eventsPerPage)),
  ),
  record: handle(routes.record, ({ keeper, room }) => recordOf(room, keeper.store.log)),

  join: handle(routes.join, (visit, { name, randomness }) =>
    visit.takeSeat((change) => join(change, name, randomness)),
  ),
  removeSeat: handle(routes.removeSeat, (visit, { seat, name }) => {
    visit.act((change, member) => removeSeat(change, member, seat, name));
    return null;
  }),
  addBot: handle(routes.addBot, (visit, { language = visit.call.language }) =>
    visit.act((change, member) => {
      requireHost(change.room, member);
      return { seat: requireSeat(change.room, addBot(change, language)) };
    }),
  ),
  settings: changing(routes.settings, changeSettings),
  start: changing(routes.start, start),

  move: changing(routes.move, makeMove),
  outlook: handle(routes.outlook, ({ room, member }, { plays }) => checkPlays(room, requireSeat(room, member), plays)),
  order: changing(routes.order, setOrder),
  cancelOrder: changing(routes.cancelOrder, (change, member) => setOrder(change, member, null)),

  message: handle(routes.message, (visit, { requestId, channel, text }) => {
    visit.actOnce(requestId, (change, member) => postMessage(change, member, channel, text));
    return {};
  }),
  seen: handle(routes.seen, (visit, { cursor }) => {
    visit.act(({ room }, member) => {
      member.seen = Math.max(member.seen, Math.min(cursor, cursorOf(room.cursors, seatOf(room, member))));
    });
    return null;
  }),
  notes: handle(routes.notes, ({ keeper, member }) => keeper.store.notesOf(member.id)),
  saveNotes: handle(routes.saveNotes, ({ keeper, member }, changed) => {
    const notes = { ...keeper.store.notesOf(member.id), ...changed };
    keeper.store.saveNotes(member.id, notes);
    return notes;
  }),

  wake: changing(routes.wake, wakeGame),
  propose: changing(routes.propose, (change, member, { proposal }) => propose(change, member, proposal)),
  vote: changing(routes.vote, (change, member, { motion, agree }) => vote(change, member, motion, agree)),
  presence: changing(routes.presence, (change, member, { presence }) => setPresence(change, member, presence)),
  takeOver: handle(routes.takeOver, (visit, { offer, name }) =>
    visit.takeSeat((change) => takeOver(change, offer, name)),
  ),

  makeLink: handle(routes.makeLink, ({ room, member }) => {
    const expires = Date.now() + TRANSFER_LINK_MS;
    return { url: seatLink(room, member, expires), expires };
  }),
  openLink: handle(routes.openLink, ({ keeper, room, viewer, call, isSeatedBrowser }, { link }) => {
    const owner = memberOfLink(room, link, Date.now());
    if (call.token && owner === viewer) return { seat: seatOf(room, owner), token: call.token };
    if (isSeatedBrowser && owner !== viewer)
      throw new Refusal("already-seated", "This browser already has another seat in this game");
    return keeper.change((change) => handSeatTo(change.room, memberOfLink(change.room, link, change.now)));
  }),
};
