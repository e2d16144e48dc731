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
import { type Client, send } from "../local-client.ts";
import { audit, type Expected } from "./audit.ts";
import type { Chat } from "./chat.ts";
import { type Club, checkResult, newClub } from "./club.ts";
import { Group } from "./group.ts";
import { endByVote, handOver } from "./handover.ts";
import { fillLobby, type Lobby, type Seats, startGame } from "./opening.ts";
import { randomAction } from "./random-game.ts";
import { awaitReminder, type Reach, reachByMail, reachByPush } from "./reminders.ts";
import { demand, demandTwice, insist, RETRY_MS } from "./requests.ts";
import type { Soak } from "./tally.ts";
import { Watcher } from "./watcher.ts";

/** Short enough for an outage to outlast it. */
const TURN_SECONDS = 3;
/** The steps of a game with deadlines at which nobody answers. */
const SILENT_STEPS = [2, 30];
/** In a game with no deadlines, a seat changes hands at the first public question from this step on. */
const HANDOVER_STEP = 8;
const FEWEST_STEPS = 20;
const LAST_FRAME_WAITS = 25;
const CHAT_PATIENCE_MS = 120_000;
const ONE_QUESTION_LEFT_OPEN_IN = 50;
const ONE_STEP_WITH_GROUP_TALK_IN = 4;
/** Refusals that only say that a deadline, a bot or a rival request came first. */
const OVERTAKEN = ["not-your-prompt", "game-over"];

interface Table {
  soak: Soak;
  random: Random;
  spectator: Client;
  seats: Seats;
  /** The seat whose frames are checked, and which in a game with no deadlines also plays from a chat app. */
  watched: Client;
  watcher: Watcher;
  group: Group | null;
  reaches: Map<Client, Reach>;
  /** These leave their next question open until they are told of it. */
  inattentive: Set<Client>;
  /** The open question is no older than this. */
  askedAfter: number;
  expected: Expected;
}

async function move(table: Table, client: Client, seat: number, prompt: Prompt, requestId: string): Promise<void> {
  const { soak, random, expected } = table;
  const request = { requestId, prompt: prompt.id, action: randomAction(prompt, random) };
  const isDoubled = random.below(5) === 0;
  if (random.below(10) === 0) {
    const hangUp = AbortSignal.timeout(random.below(10));
    await send(client, routes.move, request, hangUp).catch(() => null);
  }
  const copies = isDoubled ? [request, request] : [request];
  const answers = await Promise.all(copies.map((copy) => insist(soak, client, routes.move, copy)));
  const refusals = answers.flatMap((answer) => ("error" in answer ? [answer.error] : []));
  for (const { code, message } of refusals) assert(OVERTAKEN.includes(code), message);
  soak.tally["requests sent twice at once"] += Number(isDoubled);
  if (refusals.length === answers.length) return;
  assert.deepEqual(refusals, [], "both copies of a request get the same answer");
  expected.moves.push({ prompt: prompt.id, seat, action: request.action });
  soak.tally["acknowledged moves"]++;
}

/** Says two things and draws, all at once. The service's 200 is the only acknowledgement, so the draw must follow. */
async function drawByChat(
  { soak, watched, expected, inattentive }: Table,
  chat: Chat,
  seat: number,
  prompt: Prompt,
): Promise<void> {
  const lines = [`Line ${prompt.id}a`, `Line ${prompt.id}b`];
  await chat.type(...lines.map((line) => `say ${line}`));
  expected.lines.push(...lines);
  await chat.type("draw");
  expected.moves.push({ prompt: prompt.id, seat, action: { type: "draw" } });
  const patience = AbortSignal.any([soak.signal, AbortSignal.timeout(CHAT_PATIENCE_MS)]);
  while ((await demand(soak, watched, routes.view, {})).prompt?.id === prompt.id) {
    assert(!patience.aborted, `A typed draw was lost at ${prompt.id} of ${watched.id}`);
    await sleep(RETRY_MS);
  }
  soak.tally["acknowledged moves"]++;
  // Whoever draws the Night is asked in the answer to their move, which may be lost.
  if ((await demand(soak, watched, routes.view, {})).phase === "night") inattentive.add(watched);
}

async function answer(table: Table, client: Client, seat: number): Promise<void> {
  const { prompt } = await demand(table.soak, client, routes.view, {});
  if (!prompt || prompt.answer) return;
  const reach = table.reaches.get(client);
  if (reach && (table.inattentive.delete(client) || table.random.below(ONE_QUESTION_LEFT_OPEN_IN) === 0))
    await awaitReminder(table.soak, client, reach, prompt, table.askedAfter);
  if (table.group && client === table.watched && isOffered(prompt.options, { type: "draw" }))
    return drawByChat(table, table.group.member, seat, prompt);
  const rivals = table.random.below(8) === 0 ? ["a", "b"] : ["a"];
  table.soak.tally["moves raced by another"] += rivals.length - 1;
  await Promise.all(rivals.map((rival) => move(table, client, seat, prompt, prompt.id + rival)));
}

/** Sends nothing until well after the deadline, and then expects it to pass. The run's time limit ends the wait. */
async function letDeadlinePass({ soak, spectator, watcher }: Table, { deadline }: View): Promise<void> {
  watcher.drop();
  await sleep((deadline ?? 0) + 500 - Date.now(), null, { signal: soak.signal });
  while ((await demand(soak, spectator, routes.view, {})).deadline === deadline) await sleep(RETRY_MS);
  soak.tally["of them waited for in silence"]++;
}

/** A line that is like no other, by which the group's news shows where a turn begins. */
async function markTurn({ soak, seats, expected }: Table, view: View): Promise<void> {
  const speaker = seats.find((client, seat) => client && view.seats[seat]?.alive);
  if (!speaker) return;
  const text = `Line n${view.cursor}x`;
  await demandTwice(soak, speaker, routes.message, { requestId: `n${view.cursor}`, channel: "town", text });
  expected.lines.push(text);
}

async function playToEnd(table: Table): Promise<View> {
  const { soak, random, spectator, seats, watched, watcher, group, expected } = table;
  let marked: View["turn"] = null;
  for (let step = 0; ; step++) {
    const start = Date.now();
    const view = await demand(soak, spectator, routes.view, {});
    if (view.phase === "over") return view;
    // A group's game is slow, so it does not keep a run waiting that has done enough.
    if (group && soak.isDone() && step >= FEWEST_STEPS && view.asked !== null) {
      await endByVote(soak, seats, view);
      expected.isEndedByVote = true;
      continue;
    }
    if (group && view.phase === "turn" && view.turn !== marked) {
      marked = view.turn;
      await markTurn(table, view);
    }
    if (group && random.below(ONE_STEP_WITH_GROUP_TALK_IN) === 0) await group.talk();
    if (view.deadline === null && step >= HANDOVER_STEP && view.asked !== null && expected.handovers === 0)
      expected.handovers += Number(await handOver(soak, seats, view, [watched]));
    if (random.below(10) === 0) {
      watcher.drop();
      soak.tally["sockets dropped"]++;
    } else watcher.connect();
    if (view.deadline !== null && SILENT_STEPS.includes(step)) await letDeadlinePass(table, view);
    else {
      const isAsked = (seat: number): boolean => (view.asked ?? seat) === seat && view.seats[seat]?.alive === true;
      await Promise.all(seats.map((client, seat) => client && isAsked(seat) && answer(table, client, seat)));
    }
    table.askedAfter = start;
  }
}

async function checkWatcher({ soak, watcher }: Table, client: Client): Promise<void> {
  while (watcher.view?.phase !== "over" || !watcher.isCurrent) {
    watcher.connect();
    await sleep(RETRY_MS, null, { signal: soak.signal });
  }
  const { events } = watcher;
  // A chat app's last message moves `seen` after the end, so that frame may still be on its way.
  let view = await demand(soak, client, routes.view, {});
  for (let waits = 0; waits < LAST_FRAME_WAITS && !isSame(watcher.view, view); waits++) {
    watcher.connect();
    await sleep(RETRY_MS);
    view = await demand(soak, client, routes.view, {});
  }
  assert.deepEqual(watcher.view, view, "the frames add up to the view");
  for (let after = 0; after < events.length; ) {
    const page = await demand(soak, client, routes.events, { after: `${after}` });
    assert.deepEqual(events.slice(after, page.cursor), page.events, "the frames add up to the log");
    after = page.cursor;
  }
}

/** The host is in the group's app. One guest has mail, and another has push. */
async function reachSeats(soak: Soak, group: Group, { host, guests }: Lobby): Promise<Map<Client, Reach>> {
  const { app, address } = group.member;
  const inApp = { addresses: [address], ...(app === "line" && { mention: { group: group.address, user: address } }) };
  const reaches = new Map<Client, Reach>([[host, inApp]]);
  const equipped = [reachByMail, reachByPush].map(async (reach, place) => {
    const guest = guests[place];
    if (guest) reaches.set(guest, await reach(soak, guest));
  });
  await Promise.all([group.seat(host), ...equipped]);
  return reaches;
}

/** Every second game has deadlines. The others have a handover, and belong to a group in LINE or in Telegram. */
export async function playGame(soak: Soak, tablesClub: Club, number: number): Promise<void> {
  const turnSeconds = number % 2 === 0 ? TURN_SECONDS : null;
  const random = randomStream(stagedKey("soak"), `game ${number}`);
  const chatRandom = randomStream(stagedKey("soak"), `chats ${number}`);
  const group = turnSeconds === null ? new Group(soak, number % 4 === 1 ? "line" : "telegram", chatRandom) : null;
  const place = group ? { lobby: await group.open() } : { club: tablesClub.id };
  const lobby = await fillLobby(soak, random, place, turnSeconds);
  const watched = lobby.host;
  const club = group ? newClub((await demand(soak, watched, routes.view, {})).club ?? "") : tablesClub;
  const reaches = group ? await reachSeats(soak, group, lobby) : new Map<Client, Reach>();
  const table: Table = {
    soak,
    askedAfter: Date.now(),
    seats: await startGame(soak, lobby),
    random,
    spectator: { origin: watched.origin, id: watched.id },
    watched,
    watcher: new Watcher(watched),
    group,
    reaches,
    inattentive: new Set(reaches.keys()),
    expected: { turnSeconds, moves: [], lines: [], handovers: 0, isEndedByVote: false },
  };
  try {
    const ending = await playToEnd(table);
    await group?.hearToTheEnd(watched, ending);
    await checkWatcher(table, watched);
    await checkResult(soak, club, ending);
    soak.tally["games with table options"] += Number(optionsIn(ending.settings.rules).length > 0);
  } finally {
    table.watcher.drop();
  }
  const { deadlines } = audit(await demand(soak, table.spectator, routes.record, {}), table.expected);
  soak.tally["deadlines that passed"] += deadlines;
  soak.tally["games played to their end"]++;
}
