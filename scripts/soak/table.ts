// One game of the soak, played at random by clients that double, race and lose their requests.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type Random, randomStream, stagedKey } from "../../src/engine/index.ts";
import type { Prompt } from "../../src/protocol/actions.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../src/protocol/cards.ts";
import { createRoute, gameRoutes as routes } from "../../src/protocol/game-routes.ts";
import type { View } from "../../src/protocol/view.ts";
import { type Caller, outputOf, send } from "../local-client.ts";
import { audit, type Ledger } from "./audit.ts";
import { randomAction } from "./random-game.ts";
import { demand, insist, RETRY_MS } from "./requests.ts";
import type { Soak } from "./tally.ts";
import { Watcher } from "./watcher.ts";

/** Short enough for an outage to outlast it. */
const TURN_SECONDS = 3;
/** The steps of a game with deadlines at which nobody answers. */
const SILENT_STEPS = [2, 30];
/** Refusals that only say that a deadline, a bot or a rival request came first. */
const OVERTAKEN = ["not-your-prompt", "game-over"];

interface Table {
  soak: Soak;
  random: Random;
  spectator: Caller;
  seats: Caller[];
  watcher: Watcher;
  ledger: Ledger;
}

/** The seats of a started game. Null if a kill took the answer to a join, and with it that seat's token. */
async function startGame(soak: Soak, number: number, turnSeconds: number | null): Promise<Caller[] | null> {
  const settings = { turnSeconds, characters: number % 3 === 0 ? "choose" : "deal" } as const;
  const created = await demand(soak, { origin: soak.origin, id: "" }, createRoute, { name: "Host", settings });
  assert("token" in created);
  const spectator = { origin: soak.origin, id: created.id };
  const host = { ...spectator, token: created.token };
  const players = [host];
  while (players.length < MIN_PLAYERS + (number % (MAX_PLAYERS - MIN_PLAYERS + 1))) {
    const joined = await insist(soak, spectator, routes.join, { name: `Guest ${players.length}` });
    if ("error" in joined && joined.error.code === "name-taken") return null;
    players.push({ ...spectator, token: outputOf(joined).token });
  }
  const started = await insist(soak, host, routes.start, {});
  assert("output" in started || started.error.code === "already-started");
  const seats: Caller[] = [];
  for (const player of players) seats[(await demand(soak, player, routes.view, {})).you?.seat ?? -1] = player;
  return seats;
}

async function move(table: Table, caller: Caller, seat: number, prompt: Prompt, requestId: string): Promise<void> {
  const { soak, random, ledger } = table;
  const request = { requestId, prompt: prompt.id, action: randomAction(prompt, random) };
  const isDoubled = random.below(5) === 0;
  if (random.below(10) === 0) {
    const hangUp = AbortSignal.timeout(random.below(10));
    await send(caller, routes.move, request, hangUp).catch(() => null);
  }
  const copies = isDoubled ? [request, request] : [request];
  const answers = await Promise.all(copies.map((copy) => insist(soak, caller, routes.move, copy)));
  const refusals = answers.flatMap((answer) => ("error" in answer ? [answer.error] : []));
  for (const { code, message } of refusals) assert(OVERTAKEN.includes(code), message);
  soak.tally["requests sent twice at once"] += Number(isDoubled);
  if (refusals.length === answers.length) return;
  assert.deepEqual(refusals, [], "both copies of a request get the same answer");
  ledger.moves.push({ prompt: prompt.id, seat, action: request.action });
  soak.tally["acknowledged moves"]++;
}

async function answer(table: Table, caller: Caller, seat: number): Promise<void> {
  const { prompt } = await demand(table.soak, caller, routes.view, {});
  if (!prompt || prompt.answer) return;
  const rivals = table.random.below(8) === 0 ? ["a", "b"] : ["a"];
  table.soak.tally["moves raced by another"] += rivals.length - 1;
  await Promise.all(rivals.map((rival) => move(table, caller, seat, prompt, prompt.id + rival)));
}

/** Sends nothing until well after the deadline, and then expects it to pass. The run's time limit ends the wait. */
async function letDeadlinePass({ soak, spectator, watcher }: Table, { deadline }: View): Promise<void> {
  watcher.drop();
  await sleep((deadline ?? 0) + 500 - Date.now(), null, { signal: soak.signal });
  while ((await demand(soak, spectator, routes.view, {})).deadline === deadline) await sleep(RETRY_MS);
  soak.tally["of them waited for in silence"]++;
}

async function playToEnd(table: Table): Promise<void> {
  const { soak, random, spectator, seats, watcher } = table;
  for (let step = 0; ; step++) {
    const view = await demand(soak, spectator, routes.view, {});
    if (view.phase === "over") return;
    if (random.below(10) === 0) {
      watcher.drop();
      soak.tally["sockets dropped"]++;
    } else watcher.connect();
    if (view.deadline !== null && SILENT_STEPS.includes(step)) await letDeadlinePass(table, view);
    else {
      const isAsked = (seat: number): boolean => (view.asked ?? seat) === seat && view.seats[seat]?.alive === true;
      await Promise.all(seats.map((caller, seat) => isAsked(seat) && answer(table, caller, seat)));
    }
  }
}

async function checkWatcher({ soak, watcher }: Table, caller: Caller): Promise<void> {
  while (watcher.view?.phase !== "over" || !watcher.isCurrent) {
    watcher.connect();
    await sleep(RETRY_MS, null, { signal: soak.signal });
  }
  const { events } = watcher;
  assert.deepEqual(watcher.view, await demand(soak, caller, routes.view, {}), "the frames add up to the view");
  for (let after = 0; after < events.length; ) {
    const page = await demand(soak, caller, routes.events, { after: `${after}` });
    assert.deepEqual(events.slice(after, page.cursor), page.events, "the frames add up to the log");
    after = page.cursor;
  }
}

/** Every second game has deadlines. */
export async function playGame(soak: Soak, number: number): Promise<void> {
  const turnSeconds = number % 2 === 0 ? TURN_SECONDS : null;
  const seats = await startGame(soak, number, turnSeconds);
  const watched = seats?.[0];
  if (!seats || !watched) return;
  const table: Table = {
    soak,
    seats,
    random: randomStream(stagedKey("soak"), `game ${number}`),
    spectator: { origin: watched.origin, id: watched.id },
    watcher: new Watcher(watched),
    ledger: { turnSeconds, moves: [] },
  };
  try {
    await playToEnd(table);
    await checkWatcher(table, watched);
  } finally {
    table.watcher.drop();
  }
  const { deadlines } = audit(await demand(soak, table.spectator, routes.record, {}), table.ledger);
  soak.tally["deadlines that passed"] += deadlines;
  soak.tally["games played to their end"]++;
}
