// From nothing to a started game in a club, under options drawn at random, by requests that are all sent twice.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Random } from "../../src/engine/index.ts";
import { createRoute, gameRoutes as routes } from "../../src/protocol/routes/game.ts";
import type { Caller } from "../local-client.ts";
import { randomTable } from "./random-game.ts";
import { demand, demandTwice } from "./requests.ts";
import type { Soak } from "./tally.ts";

/** By seat, and null for a ghost. */
export type Seats = (Caller | null)[];

export async function startGame(soak: Soak, random: Random, club: string, turnSeconds: number | null): Promise<Seats> {
  const { rules, players: size } = randomTable(random);
  const settings = { turnSeconds, rules, characters: random.below(3) === 0 ? "choose" : "deal" } as const;
  const creation = { requestId: randomUUID(), name: "Host", club, settings };
  const created = await demandTwice(soak, { origin: soak.origin, id: "" }, createRoute, creation);
  assert("token" in created);
  const spectator = { origin: soak.origin, id: created.id };
  const host = { ...spectator, token: created.token };
  const players = [host];
  while (players.length < size) {
    const joining = { requestId: randomUUID(), name: `Guest ${players.length}` };
    players.push({ ...spectator, token: (await demandTwice(soak, spectator, routes.join, joining)).token });
  }
  const started = await demandTwice(soak, host, routes.start, { requestId: randomUUID() });
  assert.equal(started.seats.filter(({ ghost }) => !ghost).length, size, "each join gave one seat");
  const seats: Seats = started.seats.map(() => null);
  for (const player of players) seats[(await demand(soak, player, routes.view, {})).you?.seat ?? -1] = player;
  return seats;
}
