// What the tests of the screens around the table share.
import { randomStream, stagedKey } from "../../src/engine/index.ts";
import { actionsOf } from "../../src/protocol/options.ts";
import { newProfile } from "./browser.ts";

/** A part of the text in the language of a test's page. */
export const textOf = (language, part) => import(`../../src/text/${language}/${part}.ts`);

/** As when someone comes back to the tab. */
export const wake = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));

export const refuseSockets = (page) => page.routeWebSocket(/socket/, (socket) => socket.close());

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/** Opens a viewer's seat in a new profile, by the link that moves a seat between browsers. */
export async function openAs(viewer, profile, prepare = async () => {}) {
  const page = await newProfile(profile);
  await prepare(page);
  await page.goto((await viewer.post("/links")).url);
  return page;
}

/** The seat that a page holds, for driving it through the HTTP interface. */
export async function viewerOf(page, api) {
  const id = new URL(page.url()).pathname.split("/").at(-1);
  const cookie = (await page.context().cookies()).find(({ path }) => path.endsWith(id));
  return api.viewer(id, cookie.value);
}

/** Plays to the end at random. The witches say something at each ballot. */
export async function playOut(viewers) {
  const random = randomStream(stagedKey("play out"), "moves");
  const seats = [];
  for (const viewer of viewers) seats[(await viewer.view()).you.seat] = viewer;
  let requests = 0;
  for (let view = await seats[0].view(); view.phase !== "over"; ) {
    for (const seat of view.asked === null ? seats : [seats[view.asked]]) {
      const { prompt, you } = await seat.view();
      if (!prompt || prompt.answer) continue;
      if (you.channels.includes("witches")) await seat.say("witches", "เอาคนนี้ไหม? <b>Agreed</b>");
      const action = random.pick(actionsOf(random.pick(prompt.options)));
      view = await seat.post("/moves", { requestId: `out${++requests}`, prompt: prompt.id, action });
    }
  }
}

/** Requests to this address take effect, and their answers wait. Resolves to the way to let those through. */
export async function holdAnswers(page, address) {
  const released = Promise.withResolvers();
  await page.route(address, async (route) => {
    const response = await route.fetch();
    await released.promise;
    await route.fulfill({ response });
  });
  return () => Promise.all([page.waitForResponse(address), released.resolve()]);
}

/** Requests to this address reach the server, but their answers, cookies included, do not come back. Resolves to the way to end that. */
export async function loseAnswers(page, address) {
  const lose = async (route) => {
    const request = route.request();
    const headers = { "Content-Type": "application/json", Cookie: (await request.headerValue("cookie")) ?? "" };
    await (await fetch(request.url(), { method: request.method(), headers, body: request.postData() })).text();
    await route.abort().catch(() => {});
  };
  await page.route(address, lose);
  return () => page.unroute(address, lose);
}
