// What a club adds to a game, and what a chat app's tap and reminder cost.
import assert from "node:assert/strict";
import { request } from "undici";
import { MINUTE_MS } from "../../../src/base/durations.ts";
import { webhookPath } from "../../../src/protocol/chat-apps.ts";
import { chatRoutes } from "../../../src/protocol/routes/chat.ts";
import { clubRoutes, foundClubRoute } from "../../../src/protocol/routes/clubs.ts";
import { createRoute, gameRoutes as routes } from "../../../src/protocol/routes/game.ts";
import { DELIVERIES, startOf } from "../../chat-services.ts";
import { call } from "../../local-client.ts";
import { stage } from "../contenders/ours.ts";
import type { MeteredServer } from "../metered-server.ts";
import { dealtPosition, SEATS } from "../script.ts";

export interface Cost {
  objectRequests: number;
  rowsWritten: number;
}

export type Extras = Record<"club" | "chatMove" | "chatReminder", Cost>;

async function costOf(server: MeteredServer, work: () => Promise<unknown>): Promise<Cost> {
  await server.read();
  await work();
  const { objectRequests, rowsWritten } = await server.read();
  return { objectRequests, rowsWritten };
}

/** A game that is started and ended by vote, since a club hears only of those two moments. */
async function briefGame(server: MeteredServer, club?: string): Promise<void> {
  const created = await call({ origin: server.origin, id: "" }, createRoute, { name: "Host", club });
  assert("token" in created);
  const visitor = { origin: server.origin, id: created.id };
  const host = { ...visitor, token: created.token };
  const players = [host];
  while (players.length < SEATS)
    players.push({ ...visitor, token: (await call(visitor, routes.join, { name: `Guest ${players.length}` })).token });
  await server.pass(created.id, MINUTE_MS);
  await call(host, routes.start, {});
  for (const player of players.slice(0, SEATS / 2 + 1))
    await call(player, routes.propose, { proposal: { type: "end" } });
  await server.pass(created.id, MINUTE_MS);
}

/** With one look at the club's page. */
async function clubCost(server: MeteredServer): Promise<Cost> {
  const { id } = await call({ origin: server.origin, id: "" }, foundClubRoute, { name: "Bench" });
  const outside = await costOf(server, () => briefGame(server));
  const inside = await costOf(server, async () => {
    await briefGame(server, id);
    assert(
      (await call({ origin: server.origin, id }, clubRoutes.club, {})).games[0]?.result,
      "The club has the result",
    );
  });
  return {
    objectRequests: inside.objectRequests - outside.objectRequests,
    rowsWritten: inside.rowsWritten - outside.rowsWritten,
  };
}

/** The second seat is in LINE: it is reminded of its turn, and types a draw. */
async function chatCosts(server: MeteredServer): Promise<Omit<Extras, "club">> {
  const position = dealtPosition("chat", SEATS);
  const table = await stage(
    server.origin,
    { ...position, deck: position.deck?.filter((card) => card === "accusation") },
    0,
  );
  const type = async (text: string): Promise<void> =>
    (await request(server.origin + webhookPath("line"), { method: "POST", ...DELIVERIES.line(1, text) })).body.dump();
  await type(startOf((await call(table.seat(1), chatRoutes.makeChatLink, { app: "line", language: "en" })).url));
  const { prompt } = await call(table.seat(0), routes.view, {});
  await call(table.seat(0), routes.move, { requestId: "draw", prompt: prompt?.id ?? "", action: { type: "draw" } });
  const chatReminder = await costOf(server, () => server.pass(table.id, 2 * MINUTE_MS));
  const chatMove = await costOf(server, () => type("draw"));
  assert.equal((await call(table.seat(1), routes.view, {})).turn, 2, "The typed draw was made");
  return { chatMove, chatReminder };
}

export const extraCosts = async (server: MeteredServer): Promise<Extras> => ({
  club: await clubCost(server),
  ...(await chatCosts(server)),
});
