// The routes of a person, and of a seat's reminders and devices.
import { unwrap } from "../base/rpc.ts";
import { type AddressRequest, askForAddress, eraseAddress, sharedAddressOf } from "../person/address.ts";
import { signOut } from "../person/browsers.ts";
import { removeContact } from "../person/contacts.ts";
import type { PersonEnv } from "../person/env.ts";
import { gamesOf, makeSeatPerson } from "../person/games.ts";
import { erase, meOf } from "../person/me.ts";
import { readPerson, updatePerson } from "../person/objects.ts";
import { addDevice, pushKeyOf } from "../person/push.ts";
import type { Person } from "../person/records.ts";
import { askToSignIn, signIn } from "../person/sign-in.ts";
import { deviceRoutes, type SeatDevices } from "../protocol/routes/devices.ts";
import { type Erased, type Me, personRoutes } from "../protocol/routes/person.ts";
import { reminderRoutes } from "../protocol/routes/reminders.ts";
import type { InputOf } from "../protocol/routes/route.ts";
import { type Identity, identifyBrowser, keepBrowser, labelBrowser } from "./cookies.ts";
import { type App, type Handler, mount, type Sent } from "./mount.ts";
import { type AppContext, idOf, languageOf, limitNewPersons, limitSignUps, originOf } from "./request.ts";
import { askRoomFor, callOf, roomOf } from "./rooms.ts";

async function addressIn(
  c: AppContext,
  { email, language = languageOf(c) }: InputOf<typeof personRoutes.setEmail>,
): Promise<Omit<AddressRequest, "person" | "browser">> {
  await limitSignUps(c);
  return { address: email, language, origin: originOf(c) };
}

type Act<Input, Output> = (c: AppContext, session: Identity, input: Input) => Promise<Output>;

/** Acts for the person whose browser this is. */
const asPerson =
  <Input, Output>(act: Act<Input, Output>): Handler<Input, Output> =>
  async (c, sent) => {
    const input = sent.input();
    const session = await identifyBrowser(c);
    // Only what stores something makes a person, or a page's first requests would race to name it.
    const stores = sent.route.method === "POST" || sent.route.method === "PUT";
    if (stores) await limitNewPersons(c, session.person);
    if (stores) session.person = await labelBrowser(c, session);
    if (stores || !session.isNew) keepBrowser(c, session);
    return act(c, session, input);
  };

/** Likewise, and answers with the person as they then stand. */
const showingMe = <Input>(act: Act<Input, Person>): Handler<Input, Me> =>
  asPerson(async (c, session, input: Input) => meOf(c.env, await act(c, session, input), session.browser));

/** Says what an erasing has left: a browser that has only typed an address cannot stop it for the others that gave it. */
const erasing = (eraseSome: (env: PersonEnv, person: Person) => Promise<Person>): Handler<unknown, Erased> =>
  asPerson(async ({ env }, { person, browser }) => ({
    ...meOf(env, await eraseSome(env, person), browser),
    stillMailed: await sharedAddressOf(env, person),
  }));

export const persons: App = mount(personRoutes, {
  me: showingMe(async (_, { person }) => person),
  myGames: asPerson(async ({ env }, { person, isNew }) => ({
    games: isNew ? [] : await gamesOf(env, person),
  })),
  setLanguage: showingMe(({ env }, { person }, { language }) =>
    updatePerson(env, person.id, (draft) => {
      if (draft.language !== null) draft.language = language;
    }),
  ),
  setFirstChannel: showingMe(({ env }, { person }, { channel }) =>
    updatePerson(env, person.id, (draft) => {
      draft.firstChannel = channel;
    }),
  ),
  erase: erasing(erase),

  setEmail: showingMe(async (c, session, input) =>
    askForAddress(c.env, { ...session, ...(await addressIn(c, input)) }),
  ),
  removeEmail: erasing(eraseAddress),
  askSignIn: asPerson(async (c, session, input) => {
    await askToSignIn(c.env, { ...session, ...(await addressIn(c, input)) }, input.token);
    return {};
  }),
  signIn: showingMe((c, session, { token, language = languageOf(c) }) => signIn(c.env, session, token, language)),
  signOut: showingMe(({ env }, session, { browser }) => signOut(env, session, browser)),

  pushKey: asPerson(async (c, session) => {
    await limitSignUps(c);
    return { key: await pushKeyOf(c.env, session) };
  }),
  addDevice: showingMe(({ env }, session, { language, ...device }) => addDevice(env, session, device, language)),
  removeDevices: showingMe(({ env }, { person }, { endpoint }) => removeContact(env, person.id, "push", endpoint)),
});

/** The room checks the token and names the seat's own person, and the rest is as for any person. */
const seatPersonOf = (c: AppContext, sent: Sent): Promise<string> => unwrap(roomOf(c).seatPerson(callOf(c, sent)));

const { setSeatEmail: _set, removeSeatEmail: _remove, ...answeredByRoom } = reminderRoutes;

export const reminders: App = mount(reminderRoutes, {
  ...askRoomFor(answeredByRoom),

  async setSeatEmail(c, sent) {
    const id = await seatPersonOf(c, sent);
    const request = await addressIn(c, sent.input());
    const person = await makeSeatPerson(c.env, id, idOf(c));
    await askForAddress(c.env, { ...request, person, browser: null });
    return {};
  },
  async removeSeatEmail(c, sent) {
    await eraseAddress(c.env, await readPerson(c.env, await seatPersonOf(c, sent)));
    return null;
  },
});

const askAboutDevices =
  (route: keyof typeof deviceRoutes): Handler<unknown, SeatDevices> =>
  (c, sent) =>
    unwrap(roomOf(c).devices(route, callOf(c, sent)));

export const devices: App = mount(deviceRoutes, {
  seatDevices: askAboutDevices("seatDevices"),
  endDevice: askAboutDevices("endDevice"),
  closeOthers: askAboutDevices("closeOthers"),
});
