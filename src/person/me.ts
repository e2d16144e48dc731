// What a browser is shown of its person, and erasing it.
import { mailSettings } from "../channels/mail/settings.ts";
import type { Me } from "../protocol/routes/person.ts";
import { eraseAddress } from "./address.ts";
import { handleOf } from "./browsers.ts";
import type { PersonEnv } from "./env.ts";
import { updateEverywhere } from "./games.ts";
import { untieClubs } from "./own-clubs.ts";
import { addressOf, browserOf, type Person } from "./records.ts";

export function meOf(env: PersonEnv, person: Person, browser: string): Me {
  const settings = mailSettings(env);
  const mail = settings?.local ? "terminal" : "on";
  const { language, contacts, pending, firstChannel, browsers } = person;
  const address = addressOf(person);
  const devices = contacts.filter(({ channel }) => channel === "push");
  return {
    language,
    email: address?.address ?? null,
    emailProblem: address?.problem ?? null,
    pendingEmail: pending?.address ?? null,
    pendingProblem: pending?.problem ?? null,
    signsIn: person.inbox !== null,
    signingIn: browserOf(person, browser)?.signingIn ?? null,
    devices: devices.map((device) => device.address),
    pushProblem: devices.find((device) => device.browser === browser)?.problem ?? null,
    channels: [...new Set(contacts.map(({ channel }) => channel))],
    firstChannel,
    browsers: browsers.map((own) => ({
      id: handleOf(own.id),
      label: own.label,
      addedAt: own.addedAt,
      current: own.id === browser,
      trusted: true,
      push: devices.some((device) => device.browser === own.id),
    })),
    inClubs: person.clubs.length > 0,
    mail: settings ? mail : "off",
    playByMail: Boolean(settings?.replyDomain),
  };
}

/** Seats and browsers stay. */
export async function erase(env: PersonEnv, person: Person): Promise<Person> {
  await eraseAddress(env, person);
  await untieClubs(env, person);
  return updateEverywhere(env, person.id, (draft) => {
    draft.contacts = [];
    draft.firstChannel = null;
    for (const browser of draft.browsers) browser.pushKeys = null;
  });
}
