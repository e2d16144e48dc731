// Two games that differ only in what a viewer may not know must look the same to that viewer.
import { describe, expect, test, vi } from "vitest";
import { awaitedSeats, phaseOf, randomStream, stagedKey } from "../../src/engine/index.ts";
import { RequestContext } from "../../src/room/serve/request-context.ts";
import { useOutside } from "../support/mailbox.ts";
import { useFakeClock } from "../support/room.ts";
import { perform } from "./twins/perform.ts";
import { randomScript } from "./twins/script.ts";
import { twinOf } from "./twins/twin.ts";

useFakeClock();
const outside = useOutside();

const BEATS = 45;

const isNight = (state) => phaseOf(state) === "night";
const survivorWhere = (states, test) =>
  states.at(-1).players.findIndex((player, seat) => player.alive && test(player, seat));
const convertAt = (states, moment) =>
  survivorWhere(states, (_, seat) => moment.players[seat].witch && !states[0].players[seat].witch);

/** `find` picks the viewer from the states that a game goes through, or gives -1. */
const VIEWERS = {
  "a townsperson": { find: (states) => survivorWhere(states, ({ witch }) => !witch) },
  "a witch": {
    find: (states) => survivorWhere(states, (_, seat) => states[0].players[seat].witch),
    meetsWitches: true,
  },
  "a convert before the next Night": { find: (states) => convertAt(states, states.at(-1)), stopsAtNight: true },
  "a convert who meets the others": { find: (states) => convertAt(states, states.find(isNight)), meetsWitches: true },
  "a dead player": { find: (states) => states.at(-10).players.findIndex(({ alive }) => !alive) },
  "a spectator": { find: () => "spectator" },
  "the moderator": { find: () => "moderator" },
};

/** Where characters are chosen, the playing cards are dealt later and from the key, so they cannot differ. */
const TABLES = [
  { players: 10, characters: "deal", hidden: ["rows", "hands", "deck"] },
  { players: 6, characters: "choose", hidden: ["rows"] },
];

const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
const witchesOf = ({ deal }) => deal.rows.map((row) => row.includes("witch"));

/** The first seed that gives a game with a Night and such a viewer in it, and a twin that differs in every way. */
function twinsFor(kind, { hidden, ...table }) {
  const { find, meetsWitches, stopsAtNight } = VIEWERS[kind];
  for (let seed = 0; seed < 500; seed++) {
    const key = stagedKey(`${kind} ${seed}`);
    const random = randomStream(key, "script");
    const { script, states } = randomScript({ key, length: BEATS, ...table }, random);
    const night = states.findIndex(isNight);
    if (night < 0 || night > states.length - 5) continue;
    if (stopsAtNight) [script.beats.length, states.length] = [night - 1, night];
    const viewer = find(states);
    if (viewer === -1) continue;
    const twin = twinOf(script, states, typeof viewer === "number" ? viewer : null, random);
    const hasOtherWitches = meetsWitches || differ(witchesOf(script), witchesOf(twin));
    const hasOtherCards = hidden.every((part) => differ(script.deal[part], twin.deal[part]));
    if (hasOtherWitches && hasOtherCards && differ(script.beats, twin.beats)) return { script, twin, viewer };
  }
  throw new Error(`No seed gives twins for ${kind}`);
}

async function playBoth({ script, twin, viewer }) {
  return [await perform(script, viewer, outside, "one"), await perform(twin, viewer, outside, "other")];
}

/** The first thing that reached the viewer in one game and not in the other, as each game had it. */
function firstDifference([one, other]) {
  const place = [...one, undefined].findIndex((reached, index) => differ(reached, other[index]));
  return [one[place], other[place]];
}

describe.each(TABLES)("at a table of $players", (table) => {
  test.each(Object.keys(VIEWERS))("twins look the same to %s", async (kind) => {
    const both = await playBoth(twinsFor(kind, table));
    const [one, other] = firstDifference(both);
    expect(one).toEqual(other);
    const personal = kind === "a spectator" ? [] : ["mail", "push"];
    expect(both[0].map(([what]) => what)).toEqual(expect.arrayContaining(["GET ", "frame", "webhook", ...personal]));
  });
});

describe("the twins tell on a view that shows", () => {
  const LEAKS = {
    "each seat's team": ({ game }) => game.players.map(({ witch }) => witch),
    "the hands": ({ game }) => game.players.map(({ hand }) => hand),
    "the deck": ({ game }) => game.deck,
    "how many have answered": ({ game }) => awaitedSeats(game).length,
    "one counter for all viewers": ({ log }) => Math.max(...log.cursors.seats),
    "who has looked": ({ members }) => members.map(({ chat }) => chat.seen),
  };
  let twins = null;

  test.each(Object.keys(LEAKS))("%s", async (leak) => {
    twins ??= twinsFor("a townsperson", TABLES[0]);
    const opening = (script) => ({ ...script, beats: script.beats.slice(0, 8) });
    const honest = RequestContext.prototype.view;
    vi.spyOn(RequestContext.prototype, "view").mockImplementation(function () {
      return { ...honest.call(this), leak: LEAKS[leak](this.room) };
    });
    const both = await playBoth({ ...twins, script: opening(twins.script), twin: opening(twins.twin) });
    const [one, other] = firstDifference(both);
    expect(JSON.stringify(one)).toContain('"leak":');
    expect(one).not.toEqual(other);
  });
});
