// Finds a pair of twins for each kind of viewer, at a table whose size and options are drawn at random.
import { isTeamKnown } from "../../../scripts/soak/knowledge.ts";
import { quickRandom, randomTable } from "../../../scripts/soak/random-game.ts";
import { phaseOf, stagedKey } from "../../../src/engine/index.ts";
import { perform } from "./perform.ts";
import { randomScript, statesOf } from "./script.ts";
import { twinOf } from "./twin.ts";

/** Where characters are chosen the whole deck is dealt afterwards, and Night is further off. */
const BEATS = { deal: 18, choose: 40, fewest: 12 };

export const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

const isNight = (state) => phaseOf(state) === "night";
const survivorWhere = (states, test) =>
  states.at(-1).players.findIndex((player, seat) => player.alive && !player.ghost && test(player, seat));
const townsperson = (states) => survivorWhere(states, ({ witch }) => !witch);
const convertAt = (states, moment) =>
  survivorWhere(states, (_, seat) => moment.players[seat].witch && !states[0].players[seat].witch);

const firstWitches = (states) => states[0].players.map(({ witch }) => witch);
const peeks = (states) => states.at(-1).players.flatMap(({ peeks = [] }) => peeks.map(({ tryal }) => tryal));
const secretDeadWitches = (states) =>
  states
    .at(-1)
    .players.flatMap(({ alive, witch }, seat) => (!alive && witch && !isTeamKnown(states.at(-1), seat) ? [seat] : []));

/**
 * `find` picks the viewer from the states that a game goes through, or gives -1. The twins must differ in `secret`,
 * which is by default who the first witches are. `option` must be set at the table.
 */
export const VIEWERS = {
  "a townsperson": { find: townsperson },
  "a witch": { find: (states) => survivorWhere(states, (_, seat) => states[0].players[seat].witch), secret: null },
  "a convert before the next Night": { find: (states) => convertAt(states, states.at(-1)), stopsAtNight: true },
  "a convert who meets the others": { find: (states) => convertAt(states, states.find(isNight)), secret: null },
  "a dead player": { find: (states) => states.at(-6)?.players.findIndex(({ alive }) => !alive) ?? -1 },
  "a spectator": { find: () => "spectator" },
  "the moderator": { find: () => "moderator" },
  "a player who has not peeked": {
    option: "ghosts",
    find: (states) => (peeks(states).length > 0 ? survivorWhere(states, ({ peeks }) => !peeks) : -1),
    secret: peeks,
  },
  "a townsperson, while a dead convert keeps the secret": {
    option: "secretDead",
    find: (states) => (secretDeadWitches(states).length > 0 ? townsperson(states) : -1),
    secret: secretDeadWitches,
  },
};

/** The first game from this seed with a Night and such a viewer in it, and a twin that differs in every way. */
export function twinsFor(kind, seed = "0") {
  const { find, option, stopsAtNight, secret = firstWitches } = VIEWERS[kind];
  for (let attempt = 0; attempt < 5000; attempt++) {
    const name = `${kind} ${seed} ${attempt}`;
    const random = quickRandom(name);
    const table = { ...randomTable(random), characters: random.below(6) === 0 ? "choose" : "deal" };
    if (option && !table.rules[option]) continue;
    const { script, states } = randomScript({ key: stagedKey(name), ...table }, BEATS[table.characters], random);
    const night = states.findIndex(isNight);
    if (states.length < BEATS.fewest || night < 0 || night > states.length - 5) continue;
    if (stopsAtNight) [script.beats.length, states.length] = [night - 1, night];
    const viewer = find(states);
    if (viewer === -1 || script.beats.length < 4) continue;
    const isReminded = script.beats.some(({ late }) => late.some(({ seat }) => seat === viewer));
    if (typeof viewer === "number" && !isReminded) continue;
    const twin = twinOf(script, states, typeof viewer === "number" ? viewer : null, random);
    // Where characters are chosen, the playing cards are dealt later and from the key, so they cannot differ.
    const hidden = phaseOf(states[0]) === "characters" ? ["rows"] : ["rows", "hands", "deck"];
    const hasOtherCards = hidden.every((part) => differ(script.deal[part], twin.deal[part]));
    const hasOtherSecret = secret === null || differ(secret(states), secret(statesOf(twin)));
    if (hasOtherSecret && hasOtherCards && differ(script.beats, twin.beats)) return { script, twin, viewer };
  }
  throw new Error(`No game from seed ${seed} gives twins for ${kind}`);
}

/** `extras` add to what the viewer can receive: see perform.ts. */
export async function playBoth({ script, twin, viewer }, outside, extras = []) {
  return [await perform(script, viewer, outside, "one", extras), await perform(twin, viewer, outside, "other", extras)];
}

/** The first thing that reached the viewer in one game and not in the other, as each game had it. */
export function firstDifference([one, other]) {
  const place = [...one, undefined].findIndex((reached, index) => differ(reached, other[index]));
  return [one[place], other[place]];
}
