// The one way by which a browser joins a person: it asks for a mail to their address, and opens that mail's link itself.
import { DAY_MS } from "../base/durations.ts";
import { newCounter } from "../base/limit.ts";
import { Refusal } from "../base/refusal.ts";
import { unwrap } from "../base/rpc.ts";
import { hashOf, isSigned, newKey, partsOf, sign, verify } from "../base/signing.ts";
import { signInMail } from "../channels/mail/link-mail.ts";
import { addressForLink, addressFromLink } from "../protocol/address-in-link.ts";
import type { Language } from "../protocol/language.ts";
import { LIMITS } from "../protocol/limits.ts";
import {
  type AddressRequest,
  countMail,
  forgetInbox,
  invalidLink,
  ownersOf,
  queueLinkMail,
  requireMail,
  setAddress,
} from "./address.ts";
import { closeGamesTo, personOfBrowser, removeBrowser, type Session, updateBrowser } from "./browsers.ts";
import { isSameContact } from "./contacts.ts";
import type { PersonEnv } from "./env.ts";
import { gamesOf, giveSeat, leaveSeat, updateEverywhere } from "./games.ts";
import { linkBrowser, mailboxOf, readPerson, updateMailbox, updatePerson } from "./objects.ts";
import { passClubs } from "./own-clubs.ts";
import { addressOf, type Browser, browserOf, including, type Mailbox, newBrowser, type Person } from "./records.ts";

const SIGN_IN_SECONDS = 30 * 60;

const askerOf = (browser: string): string => hashOf(`asker/${browser}`).slice(0, 32);

/** `ADDRESS.ASKER.EXPIRES.SIGNATURE`. Release 1's links name no asker. */
function partsOfLink(token: string): { address: string; asker: string | null; proof: string } {
  const [encoded, rest] = partsOf(token.trim());
  const [asker, proof] = rest.split(".").length > 2 ? partsOf(rest) : [null, rest];
  return { address: addressFromLink(encoded) ?? "", asker, proof };
}

/** Whether this is the link of a mail that counts against the day's limit, expired or not. */
function isCounted(mailbox: Mailbox, token: string): boolean {
  const { asker, proof } = partsOfLink(token);
  const sentAt = Number.parseInt(proof, 10) - SIGN_IN_SECONDS * 1000;
  const isFresh = sentAt >= mailbox.signInMails.since && Date.now() < sentAt + DAY_MS;
  return asker !== null && isFresh && isSigned(mailbox, { purpose: "sign-in-here", about: asker }, proof);
}

/**
 * An address that nobody has confirmed gets no mail, and the caller cannot tell. Each mail's link lifts the limit when it
 * is given as `earlier`, so whoever uses the limit up has sent the address's owner the way round it.
 */
export async function askToSignIn(env: PersonEnv, request: AddressRequest & Session, earlier = ""): Promise<void> {
  const { address, language, origin, browser } = request;
  requireMail(env);
  const mailbox = await updateMailbox(mailboxOf(env, address), (draft) => {
    const isSpent = draft.signInMails.count >= LIMITS.unansweredMailsPerDay;
    if (isSpent && isCounted(draft, earlier)) draft.signInMails = newCounter();
    countMail(draft.signInMails, LIMITS.unansweredMailsPerDay, "Until one is opened, an inbox gets");
  });
  const person = await updateBrowser(env, request, (own) => {
    own.signingIn = address;
  });
  if (mailbox.owners.length === 0) return;
  const [asker, expires] = [askerOf(browser), Date.now() + SIGN_IN_SECONDS * 1000];
  const proof = sign(mailbox, { purpose: "sign-in-here", about: asker }, expires);
  const url = `${origin}/#sign-in=${addressForLink(address)}.${asker}.${proof}`;
  const mail = signInMail(address, language, url, SIGN_IN_SECONDS, browserOf(person, browser)?.label ?? null);
  await queueLinkMail(env, { mail, person: person.id, isSignIn: true }, expires);
}

/** Gives a person the seats of an address's owners, and opens them to the browser again if they had been closed to it. */
async function copySeats(env: PersonEnv, id: string, browser: string, owners: Person[]): Promise<void> {
  const seats = owners.flatMap((owner) => owner.games.map((game) => ({ game, owner })));
  // One by one, to keep their order.
  for (const { game, owner } of seats.slice(-2 * LIMITS.gamesPerPerson)) {
    await giveSeat(env, id, game, { person: owner.id, browser });
  }
}

/** With its push. The browser is not theirs until `linkBrowser`, so that a move which fails halfway can be repeated. */
async function addBrowser(env: PersonEnv, to: string, moving: Browser, from: Person): Promise<Person> {
  const devices = from.contacts.filter(({ browser, channel }) => browser === moving.id && channel !== "mail");
  const person = await updateEverywhere(env, to, (draft) => {
    // A person who is stored for the first time has a browser of their own id, which in this case nobody holds.
    const others = draft.version === 0 ? [] : draft.browsers.filter(({ id }) => id !== moving.id);
    draft.browsers = [...others, moving];
    draft.language ??= from.language;
    draft.contacts.push(...devices.filter((device) => !draft.contacts.some((own) => isSameContact(own, device))));
  });
  for (const oldest of person.browsers.slice(0, -LIMITS.browsersPerPerson)) await removeBrowser(env, to, oldest.id);
  return person;
}

/** Whether all that a person has is this browser's to take to an address. Otherwise others can still come for it. */
const takesAll = ({ browsers, inbox }: Person, hash: string): boolean =>
  browsers.length === 1 && (inbox?.hash ?? hash) === hash;

/** Where both persons have a seat, the second stays behind: its cookie opens it, and the address goes on reminding it. */
async function moveBrowser(env: PersonEnv, session: Session, to: string, hash: string): Promise<void> {
  const { person: from, browser } = session;
  await addBrowser(env, to, browserOf(from, browser) ?? newBrowser(browser), from);
  if (takesAll(from, hash)) {
    for (const game of from.games) {
      if (await giveSeat(env, to, game, { person: from.id })) await leaveSeat(env, from.id, game);
    }
    await passClubs(env, from, to, "replacePerson");
    if ((await gamesOf(env, from.id)).length === 0) await forgetInbox(env, from.id, hash);
  }
  await closeGamesTo(env, await readPerson(env, from.id), browser);
  await linkBrowser(env, browser, to);
  await removeBrowser(env, from.id, browser);
}

/**
 * For a browser that has shown that it reads the address's mail. It joins the person who has shown so before, or becomes
 * them, and gives that person's id. Those who only gave the address get nothing, and that person gets their seats.
 */
async function joinAddress(env: PersonEnv, session: Session, address: string): Promise<string> {
  const [{ person: own, browser }, hash] = [session, hashOf(address)];
  const reader = [own, ...(await ownersOf(env, hash))].find(({ inbox }) => inbox?.hash === hash && inbox.isProven);
  const id = reader?.id ?? (own.inbox?.hash === hash || takesAll(own, hash) ? own.id : newKey());
  if (id !== own.id) await moveBrowser(env, session, id, hash);
  await setAddress(env, await readPerson(env, id), address);
  await updatePerson(env, id, (person) => {
    person.inbox = { hash, isProven: true };
  });
  await updateMailbox(mailboxOf(env, address), (mailbox) => {
    mailbox.readers = including(mailbox.readers, id);
    mailbox.signInMails = newCounter();
  });
  const owners = await ownersOf(env, hash);
  await copySeats(env, id, browser, owners);
  for (const owner of owners) if (owner.id !== id) await passClubs(env, owner, id, "sharePerson");
  return id;
}

/** A link works once, for the browser that asked. That browser may repeat it, and gains nothing more. */
export async function signIn(env: PersonEnv, session: Session, token: string, language: Language): Promise<Person> {
  const { person, browser } = session;
  const { address, asker, proof } = partsOfLink(token);
  const claim =
    asker === null ? ({ purpose: "sign-in" } as const) : ({ purpose: "sign-in-here", about: asker } as const);
  if (!verify(await unwrap(mailboxOf(env, address).mailbox()), claim, proof)) throw invalidLink();
  if (asker !== null && asker !== askerOf(browser)) {
    throw new Refusal("other-browser", "This link works only in the browser that asked for it: ask for one here");
  }
  if (browserOf(person, browser)?.signingIn !== address) {
    if (asker === null) await copySeats(env, person.id, browser, await ownersOf(env, hashOf(address)));
    else if (person.inbox?.hash !== hashOf(address)) throw invalidLink();
    return readPerson(env, person.id);
  }
  return updatePerson(env, await joinAddress(env, session, address), (draft) => {
    const own = browserOf(draft, browser);
    if (own) own.signingIn = null;
    draft.language ??= language;
  });
}

/** Each becomes a person who has given the address, with the games and the push that it had. */
async function moveLodgersOut(env: PersonEnv, from: Person): Promise<void> {
  const mail = addressOf(from);
  for (const { games, ...browser } of from.lodgers) {
    const { id } = await addBrowser(env, hashOf(`${from.secret}/${browser.id}`), browser, from);
    if (mail && (mail.browser ?? browser.id) === browser.id)
      await setAddress(env, await readPerson(env, id), mail.address);
    for (const game of games) await giveSeat(env, id, game, { person: from.id });
    await linkBrowser(env, browser.id, id);
    await removeBrowser(env, from.id, browser.id);
  }
}

/** Null for a browser that has been signed out. */
export async function sessionOf(env: PersonEnv, browser: string): Promise<Session | null> {
  let person = await personOfBrowser(env, browser);
  if (person.lodgers.length > 0) {
    await moveLodgersOut(env, person);
    person = await personOfBrowser(env, browser);
  }
  return browserOf(person, browser) ? { person, browser } : null;
}
