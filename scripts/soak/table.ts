// One game of the soak, played at random by clients that double, race and lose their requests.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type Random, randomStream, stagedKey } from "../../src/engine/index.ts";
import type { Prompt } from "../../src/protocol/actions.ts";
import { isSame } from "../../src/protocol/changes.ts";
import { isOffered } from "../../src/protocol/options.ts";
import { gameRoutes as routes } from "../../src/protocol/routes/game.ts";
import { optionsIn } from "../../src/protocol/rules.ts";
import type { View } from "../../src/protocol/view.ts";
import { type Caller, send } from "../local-client.ts";
import { audit, type Ledger } from "./audit.ts";
import { ChatPlayer } from "./chat.ts";
import { type Club, checkResult } from "./club.ts";
import { handOver } from "./handover.ts";
import { type Seats, startGame } from "./opening.ts";
import { randomAction } from "./random-game.ts";
import { demand, insist, RETRY_MS } from "./requests.ts";
import type { Soak } from "./tally.ts";
import { Watcher } from "./watcher.ts";

/** Short enough for an outage to outlast it. */
const TURN_SECONDS = 3;
/** The steps of a game with deadlines at which nobody answers. */
const SILENT_STEPS = [2, 30];
/** In a game with no deadlines, a seat changes hands at the first public question from this step on. */
const HANDOVER_STEP = 8;
const LAST_FRAME_WAITS = 25;
const CHAT_PATIENCE_MS = 120_000;
/** Refusals that only say that a deadline, a bot or a rival request came first. */
const OVERTAKEN = ["not-your-prompt", "game-over"];

interface Table {
  soak: Soak;
  random: Random;
  spectator: Caller;
  seats: Seats;
  /** The seat whose frames are checked, and which in a game with no deadlines also plays from a chat app. */
  watched: Caller;
  watcher: Watcher;
  chat: ChatPlayer | null;
  ledger: Ledger;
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

/** Says two things and draws, all at once. The service's 200 is the only acknowledgement, so the draw must follow. */
async function drawByChat(
  { soak, watched, ledger }: Table,
  chat: ChatPlayer,
  seat: number,
  prompt: Prompt,
): Promise<void> {
  const lines = [`Line ${prompt.id}a`, `Line ${prompt.id}b`];
  await chat.type(...lines.map((line) => `say ${line}`));
  ledger.lines.push(...lines);
  await chat.type("draw");
  ledger.moves.push({ prompt: prompt.id, seat, action: { type: "draw" } });
  const patience = AbortSignal.any([soak.signal, AbortSignal.timeout(CHAT_PATIENCE_MS)]);
  while ((await demand(soak, watched, routes.view, {})).prompt?.id === prompt.id) {
    assert(!patience.aborted, `A typed draw was lost at ${prompt.id} of ${watched.id}`);
    await sleep(RETRY_MS);
  }
  soak.tally["acknowledged moves"]++;
}

async function answer(table: Table, caller: Caller, seat: number): Promise<void> {
  const { prompt } = await demand(table.soak, caller, routes.view, {});
  if (!prompt || prompt.answer) return;
  if (table.chat && caller === table.watched && isOffered(prompt.options, { type: "draw" }))
    return drawByChat(table, table.chat, seat, prompt);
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

async function playToEnd(table: Table): Promise<View> {
  const { soak, random, spectator, seats, watched, watcher, ledger } = table;
  for (let step = 0; ; step++) {
    const view = await demand(soak, spectator, routes.view, {});
    if (view.phase === "over") return view;
    if (view.deadline === null && step >= HANDOVER_STEP && view.asked !== null && ledger.handovers === 0)
      ledger.handovers += Number(await handOver(soak, seats, view, [watched]));
    if (random.below(10) === 0) {
      watcher.drop();
      soak.tally["sockets dropped"]++;
    } else watcher.connect();
    if (view.deadline !== null && SILENT_STEPS.includes(step)) await letDeadlinePass(table, view);
    else {
      const isAsked = (seat: number): boolean => (view.asked ?? seat) === seat && view.seats[seat]?.alive === true;
      await Promise.all(seats.map((caller, seat) => caller && isAsked(seat) && answer(table, caller, seat)));
    }
  }
}

async function checkWatcher({ soak, watcher }: Table, caller: Caller): Promise<void> {
  while (watcher.view?.phase !== "over" || !watcher.isCurrent) {
    watcher.connect();
    await sleep(RETRY_MS, null, { signal: soak.signal });
  }
  const { events } = watcher;
  // A chat app's last message moves `seen` after the end, so that frame may still be on its way.
  let view = await demand(soak, caller, routes.view, {});
  for (let waits = 0; waits < LAST_FRAME_WAITS && !isSame(watcher.view, view); waits++) {
    watcher.connect();
    await sleep(RETRY_MS);
    view = await demand(soak, caller, routes.view, {});
  }
  assert.deepEqual(watcher.view, view, "the frames add up to the view");
  for (let after = 0; after < events.length; ) {
    const page = await demand(soak, caller, routes.events, { after: `${after}` });
    assert.deepEqual(events.slice(after, page.cursor), page.events, "the frames add up to the log");
    after = page.cursor;
  }
}

/** Every second game has deadlines. The others have a handover, and a seat in LINE or in Telegram. */
export async function playGame(soak: Soak, club: Club, number: number): Promise<void> {
  const turnSeconds = number % 2 === 0 ? TURN_SECONDS : null;
  const random = randomStream(stagedKey("soak"), `game ${number}`);
  const seats = await startGame(soak, random, club.id, turnSeconds);
  const watched = seats.find((caller) => caller !== null);
  assert(watched);
  const table: Table = {
    soak,
    seats,
    random,
    spectator: { origin: watched.origin, id: watched.id },
    watched,
    watcher: new Watcher(watched),
    chat: turnSeconds === null ? new ChatPlayer(soak, number % 4 === 1 ? "line" : "telegram", random) : null,
    ledger: { turnSeconds, moves: [], lines: [], handovers: 0 },
  };
  try {
    await table.chat?.link(watched);
    const ending = await playToEnd(table);
    await checkWatcher(table, watched);
    await checkResult(soak, club, ending);
    soak.tally["games with table options"] += Number(optionsIn(ending.settings.rules).length > 0);
  } finally {
    table.watcher.drop();
  }
  const { deadlines } = audit(await demand(soak, table.spectator, routes.record, {}), table.ledger);
  soak.tally["deadlines that passed"] += deadlines;
  soak.tally["games played to their end"]++;
}
