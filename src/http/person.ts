// The routes of a person, and of a seat's reminders.

import { checked, parseJson, Refusal } from "../base/refusal.ts";
import { mailSettings } from "../channels/mail/settings.ts";
import type { Env } from "../env.ts";
import { type AddressRequest, askForAddress, eraseAddress } from "../person/address.ts";
import { addDevice, removeDevices } from "../person/devices.ts";
import { gamesOf } from "../person/games.ts";
import { amendPerson, personNamed, readPerson, unwrap } from "../person/objects.ts";
import { newPerson, type Person } from "../person/records.ts";
import { askToSignIn, signIn } from "../person/sign-in.ts";
import { type Me, reminderRoutes, personRoutes as routes } from "../protocol/person-routes.ts";
import type { InputOf, OutputOf, Route } from "../protocol/route.ts";
import { toResponse } from "../room/serve/call.ts";
import type { App, AppContext } from "./context.ts";
import { limitSignUps } from "./guards.ts";
import { keepPerson, personOf } from "./person-cookie.ts";
import { callOf, gameIdOf, languageOf, respond, roomNamed } from "./rooms.ts";

function meOf(env: Env, { language, email, pendingEmail, devices }: Person): Me {
  const settings = mailSettings(env);
  const mail = settings?.local ? "terminal" : "on";
  return {
    language,
    email: email?.address ?? null,
    pendingEmail,
    devices: devices.map(({ endpoint }) => endpoint),
    mail: settings ? mail : "off",
    playByMail: Boolean(settings?.replyDomain),
  };
}

async function addressRequest(
  c: AppContext,
  person: string,
  { email, language = languageOf(c) }: InputOf<typeof routes.setEmail>,
): Promise<AddressRequest> {
  await limitSignUps(c);
  return { person, address: email, language, origin: new URL(c.req.url).origin };
}

function addOwnRoutes(app: App): void {
  function on<Of extends Route>(
    route: Of,
    answer: (c: AppContext, person: string, input: InputOf<Of>) => Promise<OutputOf<Of>>,
  ): void {
    app.on(route.method, route.path, async (c) => {
      const input = checked<Of["input"]>(route.input, parseJson((await callOf(c, route)).input));
      const { id, cookie } = keepPerson(c);
      const response = toResponse({ status: route.status, body: JSON.stringify(await answer(c, id, input)) });
      // Only what stores something makes a person, or a page's first requests would race to name it.
      if (personOf(c) || route.method === "POST" || route.method === "PUT")
        response.headers.append("Set-Cookie", cookie);
      return response;
    });
  }

  on(routes.me, async (c, id) => meOf(c.env, personOf(c) ? await readPerson(c.env, id) : newPerson()));
  on(routes.myGames, async (c, id) => ({ games: personOf(c) ? await gamesOf(c.env, id) : [] }));
  on(routes.setLanguage, async ({ env }, id, { language }) => {
    const person = await readPerson(env, id);
    return meOf(env, person.language === null ? person : await amendPerson(env, id, { language }));
  });
  on(routes.erase, async ({ env }, id) => meOf(env, await eraseAddress(env, id, { devices: [], pushKeys: null })));

  on(routes.setEmail, async (c, id, input) =>
    meOf(c.env, await askForAddress(c.env, await addressRequest(c, id, input))),
  );
  on(routes.removeEmail, async ({ env }, id) => meOf(env, await eraseAddress(env, id)));
  on(routes.askSignIn, async (c, id, input) => {
    await askToSignIn(c.env, await addressRequest(c, id, input));
    return {};
  });
  on(routes.signIn, async (c, id, { token, language = languageOf(c) }) =>
    meOf(c.env, await signIn(c.env, id, token, language)),
  );

  on(routes.pushKey, async (c, id) => {
    await limitSignUps(c);
    const { pushKeys } = await unwrap(personNamed(c.env, id).ensurePushKeys());
    if (!pushKeys) throw new Refusal("internal", "No push key could be made");
    return { key: pushKeys.publicKey };
  });
  on(routes.addDevice, async ({ env }, id, { language, ...device }) =>
    meOf(env, await addDevice(env, id, device, language)),
  );
  on(routes.removeDevices, async ({ env }, id, { endpoint }) => meOf(env, await removeDevices(env, id, endpoint)));
}

/** The room checks the token and names the seat's own person, and the rest is as for any person. */
function addSeatAddressRoutes(app: App): void {
  function on(route: Route, act: (c: AppContext, person: string, input: unknown) => Promise<string | null>): void {
    app.on(route.method, route.path, async (c) => {
      const call = await callOf(c, route);
      const person = await roomNamed(c, gameIdOf(c)).seatPerson(call);
      if (typeof person !== "string") return respond(c, gameIdOf(c), call, person);
      return toResponse({ status: route.status, body: await act(c, person, parseJson(call.input)) });
    });
  }

  on(reminderRoutes.setSeatEmail, async (c, person, input) => {
    const request = await addressRequest(c, person, checked(reminderRoutes.setSeatEmail.input, input));
    await unwrap(personNamed(c.env, person).addGame(gameIdOf(c)));
    await askForAddress(c.env, request);
    return "{}";
  });
  on(reminderRoutes.removeSeatEmail, async ({ env }, person) => {
    await eraseAddress(env, person);
    return null;
  });
}

export function addPersonRoutes(app: App): void {
  addOwnRoutes(app);
  addSeatAddressRoutes(app);
  for (const name of ["reminders", "setWebhook", "removeWebhook"] as const) {
    const route = reminderRoutes[name];
    app.on(route.method, route.path, async (c) => {
      const call = await callOf(c, route);
      return respond(c, gameIdOf(c), call, await roomNamed(c, gameIdOf(c)).serveReminders(name, call));
    });
  }
}
