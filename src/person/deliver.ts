// One attempt at one message, on each of its contacts that has not had it yet.
import { logFault } from "../base/log.ts";
import { carries, goesEverywhere } from "../channels/carrying.ts";
import type { Channel, Recipient } from "../channels/channel.ts";
import type { Notice, Reason } from "../channels/notice.ts";
import { logResult, retry, type SendResult } from "../channels/sending.ts";
import { CHANNELS } from "../channels/table.ts";
import type { Env } from "../env.ts";
import type { ChannelName } from "../protocol/channels.ts";
import type { Language } from "../protocol/language.ts";
import type { Problem } from "../protocol/routes/person.ts";
import type { Settings } from "../protocol/settings.ts";
import { isSameContact, removeContact } from "./contacts.ts";
import { updatePerson } from "./objects.ts";
import type { OwnContact, Person } from "./records.ts";

export interface Addressee {
  person: Person;
  contacts: OwnContact[];
}

export interface Delivery {
  env: Env;
  /** The same for every attempt. */
  id: string;
  to: Addressee[];
  /** From earlier attempts. */
  served: string[];
  /** Names an address without saying what it is. */
  markOf(address: string): string;
}

export interface Delivered {
  results: SendResult[];
  /** Marks of the contacts that need no other try. */
  served: string[];
}

/** Sends on one channel, or gives nothing if the channel has no part in this. */
type Send = (channel: Channel, to: Recipient) => Promise<SendResult> | undefined;

interface Target {
  person: string;
  language: Language;
  contact: OwnContact;
  channel: Channel;
  mark: string;
}

/** Among the served marks, it says that the first channel has failed and the others have taken over. */
const FELL_BACK = "fell-back";

function targetsOf({ env, to, markOf }: Delivery): Target[] {
  const targets = to.flatMap(({ person, contacts }) =>
    contacts.flatMap((contact): Target[] => {
      const channel = CHANNELS[contact.channel];
      const target = { person: person.id, language: person.language ?? "en", contact, mark: markOf(contact.address) };
      return channel.isOn(env) ? [{ ...target, channel }] : [];
    }),
  );
  // Two persons of one seat may have confirmed the same address.
  return [...new Map(targets.map((target) => [`${target.contact.channel}/${target.mark}`, target])).values()];
}

export const problemOf = ({ status }: SendResult): Problem | null =>
  status === "refused" || status === "spent" ? status : null;

/** Changes only this contact, in the record as it stands by now. */
async function noteResult(env: Env, { person, contact }: Target, result: SendResult): Promise<void> {
  const problem = problemOf(result);
  if (result.status === "gone") await removeContact(env, person, contact.channel, contact.address);
  else if (problem !== contact.problem && (problem || result.status === "sent")) {
    await updatePerson(env, person, ({ contacts }) => {
      for (const own of contacts) if (isSameContact(own, contact)) own.problem = problem;
    });
  }
}

async function sendToEach({ env, id, served }: Delivery, targets: Target[], send: Send): Promise<Delivered> {
  const delivered: Delivered = { results: [], served: [] };
  const sendTo = async (target: Target): Promise<void> => {
    const { contact, channel, language, mark } = target;
    let result: SendResult | undefined;
    try {
      result = await send(channel, { ...contact, language, key: `${id}-${mark}` });
      if (result) await noteResult(env, target, result);
    } catch (error) {
      logFault(contact.channel, error);
      result ??= retry("fault");
    }
    if (!result) return;
    logResult(contact.channel, result);
    delivered.results.push(result);
    if (!("waitMs" in result)) delivered.served.push(mark);
  };
  await Promise.all(targets.filter(({ mark }) => !served.includes(mark)).map(sendTo));
  return delivered;
}

export const deliverToAll = (delivery: Delivery, send: Send): Promise<Delivered> =>
  sendToEach(delivery, targetsOf(delivery), send);

const isFailure = ({ status }: SendResult): boolean => status === "gone" || status === "refused" || status === "spent";

/** `send` is told whether the channel is to carry everything, or only what goes everywhere. */
export async function deliverInOrder(
  delivery: Delivery,
  canLead: (name: ChannelName) => boolean,
  send: (leads: boolean) => Send,
): Promise<Delivered> {
  const targets = targetsOf(delivery);
  const wishes = [
    ...delivery.to.map(({ person }) => person.firstChannel),
    ...targets.map(({ contact, channel }) => (channel.leadsByDefault ? contact.channel : null)),
  ];
  const chosen = wishes.find((wish) => wish !== null);
  const first = targets.filter(({ contact }) => contact.channel === chosen && canLead(contact.channel));
  const early = await sendToEach(delivery, first, send(true));
  const hasFailed = early.results.length === first.length && early.results.every(isFailure);
  const othersLead = hasFailed || delivery.served.includes(FELL_BACK);
  const others = targets.filter((target) => !first.includes(target));
  const late = await sendToEach(delivery, others, send(othersLead));
  return {
    results: [...early.results, ...late.results],
    served: [...early.served, ...late.served, ...(hasFailed && first.length > 0 ? [FELL_BACK] : [])],
  };
}

/** `noticeOf` makes the notice for those of the reasons that a channel is to carry. */
export function deliverNotice(
  delivery: Delivery,
  reasons: Reason[],
  settings: Settings,
  noticeOf: (reasons: Reason[]) => Notice,
): Promise<Delivered> {
  return deliverInOrder(
    delivery,
    (name) => carries(name, "asked", settings),
    (leads) => (channel, to) => {
      const told = reasons.filter(
        (reason) => carries(to.channel, reason, settings) && (leads || goesEverywhere(reason)),
      );
      return told.length > 0 ? channel.remind(delivery.env, noticeOf(told), to) : undefined;
    },
  );
}
