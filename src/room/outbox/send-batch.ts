// One attempt at one message, on every way to its recipient that has not had it yet.
import { DAY_MS } from "../../base/durations.ts";
import { logFault } from "../../base/log.ts";
import { signatureOf } from "../../base/signing.ts";
import { answerMail, type Envelope, reminderMail } from "../../channels/mail/game-mail.ts";
import { replyAddress } from "../../channels/mail/inbound/address.ts";
import { sendMail } from "../../channels/mail/send.ts";
import { type MailSettings, mailSettings } from "../../channels/mail/settings.ts";
import { type Notice, pushMessage } from "../../channels/notice.ts";
import { logOutcome, type Outcome } from "../../channels/outcome.ts";
import { sendPush } from "../../channels/push/send.ts";
import { sendWebhook } from "../../channels/webhook/webhook.ts";
import type { Env } from "../../env.ts";
import { followerOf } from "../../person/games.ts";
import { personNamed, readPerson, unwrap } from "../../person/objects.ts";
import type { ConfirmedAddress, Person } from "../../person/records.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import type { Language } from "../../protocol/language.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { mailLinkRoutes } from "../../protocol/person-routes.ts";
import type { View } from "../../protocol/view.ts";
import { isPublic } from "../../text/narrate.ts";
import { getsMail } from "../access/followers.ts";
import { gameUrl, seatLink } from "../access/links.ts";
import type { GameStore } from "../game-store.ts";
import { memberById, seatOf } from "../members.ts";
import type { Member, Room } from "../state.ts";
import { cursorOf } from "../storage/entries.ts";
import { viewFor } from "../view.ts";
import type { Attempted, Batch } from "./batches.ts";
import type { Item } from "./items.ts";
import { offerOfSeat } from "./reminders.ts";

const SEAT_LINK_MS = 7 * DAY_MS;
const EVENTS_TOLD = 150;
const NOTHING_TO_DO: Attempted = { waitMs: null, served: [], followers: [], goneChannel: null };

interface Contact extends Person {
  id: string;
}

/** One address or device. `mark` names it without saying what it is. */
interface Way {
  service: "mail" | "push";
  mark: string;
  send(): Promise<Outcome>;
}

/** Counted in public events alone, so that witch chat cannot shorten the story. */
function unseenEvents({ room, tables }: GameStore, member: Member): AnyEvent[] {
  const seat = seatOf(room, member);
  const events: AnyEvent[] = [];
  for (let end = cursorOf(room.log.cursors, seat); end > member.chat.seen && events.length < EVENTS_TOLD; ) {
    const after = Math.max(member.chat.seen, end - LIMITS.eventsPerPage);
    const page = tables.log.page(room, seat, after, end - after);
    events.unshift(...page.events.filter((event) => isPublic(event) && !event.late));
    end = after;
  }
  return events.slice(-EVENTS_TOLD);
}

function noticeFor(store: GameStore, member: Member, items: Item[]): Notice {
  const reasons = items.flatMap((item) => (item.kind === "reminder" ? [item.reason] : []));
  const view = viewFor(store.room, member);
  const questionEnds = reasons.includes("asked") || reasons.includes("hurry") ? view.deadline : null;
  const vetoEnds = reasons.includes("offered") ? offerOfSeat(store.room, member)?.vetoUntil : null;
  return { reasons, view, events: unseenEvents(store, member), deadline: vetoEnds ?? questionEnds, now: Date.now() };
}

interface Addressing {
  room: Room;
  member: Member;
  view: View;
  settings: MailSettings;
  /** When the message was queued, so that a retry holds the same link. */
  at: number;
}

function envelopeFor(addressing: Addressing, email: ConfirmedAddress, language: Language): Envelope {
  const { room, member, view, settings, at } = addressing;
  const seat = { gameId: room.id, secret: room.secret, memberId: member.id, promptId: view.prompt?.id ?? null };
  return {
    to: email.address,
    language,
    seatUrl: seatLink(room, member, Math.max(at, view.deadline ?? 0) + SEAT_LINK_MS),
    unsubscribeUrl: `${room.origin}${mailLinkRoutes.unsubscribe.path}?token=${email.unsubscribe}`,
    thread: `<${room.id}@${settings.from.email.replace(/.*@/, "")}>`,
    ...(settings.replyDomain && { replyTo: replyAddress(seat, settings.replyDomain) }),
  };
}

function pushWays(env: Env, room: Room, contact: Contact, notice: Notice): Way[] {
  const { id, pushKeys, language, devices } = contact;
  if (!pushKeys) return [];
  const push = {
    message: pushMessage(notice, language ?? "en"),
    // A call to move that arrives after its deadline would be stale.
    ttlSeconds: Math.max(1, Math.ceil(((notice.deadline ?? notice.now + DAY_MS) - notice.now) / 1000)),
    origin: room.origin,
  };
  return devices.map((device) => ({
    service: "push",
    mark: signatureOf(room, `way/${device.endpoint}`),
    async send(): Promise<Outcome> {
      const outcome = await sendPush(device, pushKeys, push);
      if (outcome.status === "gone") {
        contact.devices = (await unwrap(personNamed(env, id).dropDevice(device.endpoint))).devices;
      }
      return outcome;
    },
  }));
}

function waysTo(store: GameStore, member: Member, contacts: Contact[], { id, items }: Batch): Way[] {
  const { env, room } = store;
  const [first] = items;
  if (!first) return [];
  const answer = first.kind === "answer" ? first.answer : null;
  const notice = noticeFor(store, member, items);
  const settings = answer || getsMail(room) ? mailSettings(env) : null;
  const mails = contacts.flatMap(({ email, language }): Way[] => {
    if (!email || !settings) return [];
    const mark = signatureOf(room, `way/${email.address}`);
    const envelope = envelopeFor({ room, member, view: notice.view, settings, at: first.at }, email, language ?? "en");
    const mail = answer ? answerMail(answer, notice.view, envelope) : reminderMail(notice, envelope);
    return [{ service: "mail", mark, send: () => sendMail(env, mail, `${id}-${mark}`) }];
  });
  const pushes = answer ? [] : contacts.flatMap((contact) => pushWays(env, room, contact, notice));
  // Two browsers of one seat may have confirmed the same address.
  const ways = new Map([...mails, ...pushes].map((way) => [way.mark, way]));
  return [...ways.values()].filter(({ mark }) => !first.served.includes(mark));
}

async function contactsOf(
  env: Env,
  { access: { followers } }: Member,
): Promise<{ contacts: Contact[]; complete: boolean }> {
  const read = async (id: string): Promise<Contact> => ({ ...(await readPerson(env, id)), id });
  const results = await Promise.allSettled(
    followers.filter(({ mail, push }) => mail || push).map(({ person }) => read(person)),
  );
  for (const result of results) if (result.status === "rejected") logFault("reminders", result.reason);
  const contacts = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  return { contacts, complete: contacts.length === results.length };
}

async function sendToMember(store: GameStore, recipient: Member, batch: Batch): Promise<Attempted> {
  const { contacts, complete } = await contactsOf(store.env, recipient);
  // The game may have moved on meanwhile.
  const member = memberById(store.room, recipient.id);
  const items = store.room.outbox.items.filter((item) => batch.items.some(({ id }) => id === item.id));
  const ways = member ? waysTo(store, member, contacts, { ...batch, items }) : [];
  const results = await Promise.all(ways.map(async (way) => ({ ...way, outcome: await way.send() })));
  for (const { service, outcome } of results) logOutcome(service, outcome);

  const waits = results.flatMap(({ outcome }) => (outcome.status === "retry" ? [outcome.waitMs] : []));
  return {
    waitMs: waits.length > 0 || !complete ? Math.max(0, ...waits) : null,
    served: results.filter(({ outcome }) => outcome.status !== "retry").map(({ mark }) => mark),
    followers: contacts.map((contact) => followerOf(contact.id, contact)),
    goneChannel: null,
  };
}

async function sendToChannel(room: Room, { items }: Batch): Promise<Attempted> {
  const { channel } = room.outbox;
  if (!channel) return NOTHING_TO_DO;
  const lines = items.flatMap((item) => (item.kind === "news" ? [item.text] : []));
  const outcome = await sendWebhook(channel, lines, gameUrl(room));
  logOutcome("webhook", outcome);
  if (outcome.status === "retry") return { ...NOTHING_TO_DO, waitMs: outcome.waitMs };
  return { ...NOTHING_TO_DO, goneChannel: outcome.status === "gone" ? channel.url : null };
}

export function sendBatch(store: GameStore, batch: Batch): Promise<Attempted> {
  const member = memberById(store.room, batch.items[0]?.member ?? null);
  return member ? sendToMember(store, member, batch) : sendToChannel(store.room, batch);
}
