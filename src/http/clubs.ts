import { checked, parseJson } from "../base/refusal.ts";
import { unwrap } from "../base/rpc.ts";
import { clubNamed, foundClub, viewClub } from "../club/clubs.ts";
import type { Edit } from "../club/edits.ts";
import type { Caller } from "../club/state.ts";
import { requireSay, type Session } from "../person/browsers.ts";
import { addClub, clubsOf } from "../person/own-clubs.ts";
import type { Person } from "../person/records.ts";
import { speaksFor } from "../person/trust.ts";
import { type ClubView, foundClubRoute, myClubsRoute, clubRoutes as routes } from "../protocol/routes/clubs.ts";
import type { InputOf, OutputOf, Route } from "../protocol/routes/route.ts";
import { toResponse } from "../room/serve/call.ts";
import type { App, AppContext } from "./context.ts";
import { addressOf, limitNewGames, limitSignUps } from "./guards.ts";
import { identify, labelBrowser } from "./person-cookie.ts";
import { callOf } from "./rooms.ts";

const idOf = (c: AppContext): string => c.req.param("id") ?? "";
const bearerOf = (c: AppContext): string | null => c.req.header("Authorization")?.replace(/^Bearer\s+/i, "") ?? null;

/** A browser that has only typed someone's address is not taken for them. */
async function provenPerson(c: AppContext): Promise<Person | null> {
  const { person, browser, isNew } = await identify(c);
  return !isNew && speaksFor(person, browser) ? person : null;
}

const callerOf = async (c: AppContext): Promise<Caller> => ({
  token: bearerOf(c),
  person: (await provenPerson(c))?.id ?? null,
});

const edit = (c: AppContext, caller: Caller, change: Edit): Promise<ClubView> =>
  unwrap(clubNamed(c.env, idOf(c)).edit({ ...caller, address: addressOf(c) }, change));

/** Runs something that ties the browser's person to a club, and so makes a person if there is none. A program has none. */
async function asPerson<Result extends { id: string }>(
  c: AppContext,
  headers: Headers,
  tie: (person: string | null, session?: Session) => Promise<Result>,
): Promise<Result> {
  if (bearerOf(c) !== null || !(c.req.header("Origin") || c.req.header("Cookie"))) return tie(null);
  const identity = await identify(c);
  const result = await tie(identity.person.id, identity);
  await labelBrowser(c, identity);
  await addClub(c.env, identity.person.id, result.id);
  headers.append("Set-Cookie", identity.cookie);
  return result;
}

export function addClubRoutes(app: App): void {
  function on<Of extends Route>(
    route: Of,
    answer: (c: AppContext, input: InputOf<Of>, headers: Headers) => Promise<OutputOf<Of>>,
  ): void {
    app.on(route.method, route.path, async (c) => {
      const input = checked<Of["input"]>(route.input, parseJson((await callOf(c, route)).input));
      const headers = new Headers();
      const response = toResponse({ status: route.status, body: JSON.stringify(await answer(c, input, headers)) });
      for (const cookie of headers.getSetCookie()) response.headers.append("Set-Cookie", cookie);
      return response;
    });
  }

  on(foundClubRoute, async (c, input, headers) => {
    await limitNewGames(c);
    const { id, token } = await asPerson(c, headers, (person) => foundClub(c.env, { ...input, person }));
    return { id, url: `${new URL(c.req.url).origin}/c/${id}`, token };
  });
  on(myClubsRoute, async (c) => {
    const person = await provenPerson(c);
    return { clubs: person ? await clubsOf(c.env, person) : [] };
  });

  on(routes.club, async (c, page) => viewClub(c.env, idOf(c), { ...(await callerOf(c)), address: addressOf(c) }, page));
  on(routes.subscribe, async (c, { subscribed }, headers) => {
    await limitSignUps(c);
    return asPerson(c, headers, (person, session) => {
      if (session) requireSay(session);
      return edit(c, { person, token: null }, { type: "subscribe", subscribed });
    });
  });
  on(routes.claimClub, (c, { token }, headers) =>
    asPerson(c, headers, (person) => edit(c, { person, token }, { type: "claim" })),
  );
  on(routes.renameClub, async (c, { name }) => edit(c, await callerOf(c), { type: "rename", name }));
  on(routes.mergeRows, async (c, rows) => edit(c, await callerOf(c), { type: "merge", ...rows }));
  on(routes.removeRow, async (c, { row }) => edit(c, await callerOf(c), { type: "remove", row }));
  on(routes.startSeason, async (c) => edit(c, await callerOf(c), { type: "season" }));
}
