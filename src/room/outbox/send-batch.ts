// One attempt at one message.
import { logFault } from "../../base/log.ts";
import { signatureOf } from "../../base/signing.ts";
import { logResult, retry } from "../../channels/sending.ts";
import { GROUP_CHANNELS } from "../../channels/table.ts";
import { type Addressee, type Delivered, type Delivery, deliverNotice, deliverToAll } from "../../person/deliver.ts";
import { readPerson } from "../../person/objects.ts";
import { contactsFor } from "../../person/trust.ts";
import type { GameStore } from "../game-store.ts";
import { memberById } from "../members.ts";
import type { Attempted, Batch } from "./batches.ts";
import { ERRANDS } from "./club-errands.ts";
import { groupAt } from "./news.ts";
import { bulletinFor, feedbackFor, noticesFor } from "./notices.ts";

const NOTHING_TO_DO: Delivered = { results: [], served: [] };

/** Null for a person who cannot be read just now. */
function addresseesOf({ env, room }: GameStore, member: number): Promise<(Addressee | null)[]> {
  const read = async (id: string): Promise<Addressee | null> => {
    try {
      const person = await readPerson(env, id);
      return { person, contacts: contactsFor(person, room.id) };
    } catch (error) {
      logFault("reminders", error);
      return null;
    }
  };
  const followers = memberById(room, member)?.access.followers ?? [];
  return Promise.all(followers.filter(({ channels }) => channels.length > 0).map(({ person }) => read(person)));
}

function sendTo(store: GameStore, to: Addressee[], batch: Batch): Delivered | Promise<Delivered> {
  const { env, room } = store;
  // The game may have moved on while the contacts were read.
  const items = room.outbox.items.filter((item) => batch.items.some(({ id }) => id === item.id));
  const [first] = items;
  const member = memberById(room, first?.member ?? null);
  if (!first || !member) return NOTHING_TO_DO;
  const markOf = (address: string): string => signatureOf(room, `way/${address}`);
  const delivery: Delivery = { env, id: batch.id, to, served: first.served, markOf };
  if (first.kind === "feedback") {
    const feedback = feedbackFor(room, member, first.feedback, first.at);
    return deliverToAll(delivery, (channel, recipient) =>
      recipient.channel === first.channel ? channel.answer?.(env, feedback, recipient) : undefined,
    );
  }
  const reasons = items.flatMap((item) => (item.kind === "reminder" ? [item.reason] : []));
  return deliverNotice(delivery, reasons, room.settings, noticesFor(store, member, first.at));
}

async function sendToMember(store: GameStore, member: number, batch: Batch): Promise<Attempted> {
  const read = await addresseesOf(store, member);
  const { results, served } = await sendTo(
    store,
    read.flatMap((addressee) => addressee ?? []),
    batch,
  );
  return { results: read.includes(null) ? [...results, retry("unread person")] : results, served };
}

async function sendNews(store: GameStore, address: string): Promise<Attempted> {
  const group = groupAt(store.room, address);
  if (!group) return NOTHING_TO_DO;
  const bulletin = bulletinFor(store, group);
  const result = await GROUP_CHANNELS[group.channel].announce(store.env, bulletin, group);
  logResult(group.channel, result);
  return { results: [result], served: [], told: bulletin.view.cursor };
}

export async function sendBatch(store: GameStore, batch: Batch): Promise<Attempted> {
  const [first] = batch.items;
  if (first.kind === "news") return sendNews(store, first.address);
  if (first.kind !== "errand") return sendToMember(store, first.member, batch);
  await ERRANDS[first.name]?.(store);
  return NOTHING_TO_DO;
}
