// What each route of a game does.
import { MINUTE_MS } from "../../base/durations.ts";
import { Refusal } from "../../base/refusal.ts";
import { hashOf } from "../../base/signing.ts";
import { type GameRouteName, gameRoutes as routes } from "../../protocol/game-routes.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { InputOf, OutputOf, Route } from "../../protocol/route.ts";
import type { View } from "../../protocol/view.ts";
import { memberOfLink, seatLink } from "../access/links.ts";
import type { Change } from "../change.ts";
import { postMessage } from "../chat/messages.ts";
import { addBot, changeSettings, join, removeSeat } from "../lobby/seats.ts";
import { start } from "../lobby/start.ts";
import { requireHost, requireSeat, seatOf } from "../members.ts";
import { checkPlays, setOrder } from "../orders/orders.ts";
import { makeMove } from "../play/moves.ts";
import { recordOf } from "../record.ts";
import type { Member } from "../state.ts";
import { cursorOf } from "../storage/entries.ts";
import { takeOver } from "../table/handover.ts";
import { propose, vote } from "../table/motions.ts";
import { setPresence } from "../table/presence.ts";
import { wakeGame } from "../table/waking.ts";
import type { Reply } from "./call.ts";
import { handSeatTo, type RequestContext } from "./request-context.ts";

type Handler = (context: RequestContext) => Reply;

const TRANSFER_LINK_MS = 15 * MINUTE_MS;

function textField(value: unknown, field: string): string | undefined {
  const found: unknown = typeof value === "object" && value !== null ? Reflect.get(value, field) : undefined;
  return typeof found === "string" ? found : undefined;
}

export function handle<Of extends Route>(
  route: Of,
  answer: (context: RequestContext, input: InputOf<Of>) => OutputOf<Of>,
): Handler {
  return (context) => {
    const output = answer(context, context.inputFor(route));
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
  return (context) => {
    const input = context.inputFor(route);
    context.actOnce(textField(input, "requestId"), (change, member) => edit(change, member, input));
    return { status: route.status, body: JSON.stringify(context.view() satisfies View) };
  };
}

/** The tag is a hash of this viewer's own view, so it moves only when they may know that something did. */
function taggedView(context: RequestContext): Reply {
  const body = JSON.stringify(context.view());
  const etag = `"${hashOf(body).slice(0, 24)}"`;
  // Cloudflare makes a tag weak when it compresses, so the W/ in front is passed over.
  return context.call.ifNoneMatch?.includes(etag) ? { status: 304, body: null, etag } : { status: 200, body, etag };
}

export const handlers: Record<GameRouteName, Handler> = {
  view: taggedView,
  events: handle(routes.events, ({ store, room, viewer }, { after = 0, limit = LIMITS.eventsPerPage }) =>
    store.tables.log.page(room, seatOf(room, viewer), after, Math.min(limit, LIMITS.eventsPerPage)),
  ),
  record: handle(routes.record, ({ store, room }) => recordOf(room, store.tables.log)),

  join: handle(routes.join, (context, { name, randomness }) =>
    context.takeSeat((change) => join(change, name, randomness)),
  ),
  removeSeat: handle(routes.removeSeat, (context, { seat, name }) => {
    context.act((change, member) => removeSeat(change, member, seat, name));
    return null;
  }),
  addBot: handle(routes.addBot, (context, { language = context.call.language }) =>
    context.act((change, member) => {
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

  message: handle(routes.message, (context, { requestId, channel, text }) => {
    context.actOnce(requestId, (change, member) => postMessage(change, member, channel, text));
    return {};
  }),
  seen: handle(routes.seen, (context, { cursor }) => {
    context.act(({ room }, member) => {
      member.chat.seen = Math.max(member.chat.seen, Math.min(cursor, cursorOf(room.log.cursors, seatOf(room, member))));
    });
    return null;
  }),
  notes: handle(routes.notes, ({ store, member }) => store.tables.notesOf(member.id)),
  saveNotes: handle(routes.saveNotes, ({ store, member }, changed) => {
    const notes = { ...store.tables.notesOf(member.id), ...changed };
    store.tables.saveNotes(member.id, notes);
    return notes;
  }),

  wake: changing(routes.wake, wakeGame),
  propose: changing(routes.propose, (change, member, { proposal }) => propose(change, member, proposal)),
  vote: changing(routes.vote, (change, member, { motion, agree }) => vote(change, member, motion, agree)),
  presence: changing(routes.presence, (change, member, { presence }) => setPresence(change, member, presence)),
  takeOver: handle(routes.takeOver, (context, { offer, name }) =>
    context.takeSeat((change) => takeOver(change, offer, name)),
  ),

  makeLink: handle(routes.makeLink, ({ room, member }) => {
    const expires = Date.now() + TRANSFER_LINK_MS;
    return { url: seatLink(room, member, expires), expires };
  }),
  openLink: handle(routes.openLink, ({ store, room, viewer, call, isSeatedBrowser }, { link }) => {
    const owner = memberOfLink(room, link, Date.now());
    if (call.token && owner === viewer) return { seat: seatOf(room, owner), token: call.token };
    if (isSeatedBrowser && owner !== viewer)
      throw new Refusal("already-seated", "This browser already has another seat in this game");
    return store.change((change) => handSeatTo(change.room, memberOfLink(change.room, link, change.now)));
  }),
};
