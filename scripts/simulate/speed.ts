// What a decision costs at its worst: just after the room wakes, when the mind is rebuilt from all of the seat's events.
import { chooseAction, newMind, observe } from "../../src/bots/index.ts";
import { NO_OPTIONS, type Rules, TABLE_OPTIONS } from "../../src/protocol/rules.ts";
import { progressBar } from "../cli/progress.ts";
import { columns } from "./columns.ts";
import type { Run } from "./flags.ts";
import { Match, type Strategy } from "./match.ts";
import { bots } from "./strategies.ts";

const TRIES = { least: 3, most: 30 };
const WARM_UP_GAMES = 3;

const allOptions = (shuffledPass: boolean): Rules => {
  const rules = { ...NO_OPTIONS };
  for (const option of TABLE_OPTIONS) rules[option] = true;
  return { ...rules, shuffledPass, ghosts: false };
};

/** The last two have the most worlds: listed and thinned for a ring, and sampled for a shuffled pass. */
const TABLES: [string, Rules][] = [
  ["standard", NO_OPTIONS],
  ["all but shuffledPass", allOptions(false)],
  ["all", allOptions(true)],
];

/** The best of a few tries, and of more while it would be the slowest of its game, so that a pause of the machine is not laid to the bot. */
function millisecondsFor(work: () => void, slowest: number): number {
  let best = Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < (best > slowest ? TRIES.most : TRIES.least); tried++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

function timesOf(match: Match): number[] {
  const times: number[] = [];
  let slowest = 0;
  const timedBots: Strategy = () => {
    const play = bots(match);
    return (sight) => {
      const events = match.eventsOf(sight.secrets.seat);
      const decideAfresh = (): void => {
        const mind = newMind(sight.secrets.seat);
        for (const event of events) observe(mind, event);
        chooseAction(mind, sight, match.dice);
      };
      const time = millisecondsFor(decideAfresh, slowest);
      times.push(time);
      slowest = Math.max(slowest, time);
      return play(sight);
    };
  };
  match.playOut(timedBots);
  return times;
}

export function speedReport({ seed, games, players: sizes }: Run): string[] {
  const onGame = progressBar("Speed", TABLES.length * sizes.length * games);
  const rows = TABLES.flatMap(([label, rules]) =>
    sizes.map((players) => {
      const timesIn = (deal: number): number[] => timesOf(new Match(`${seed}/${players}/${deal}`, players, rules));
      for (let deal = -WARM_UP_GAMES; deal < 0; deal++) timesIn(deal);
      const times = Array.from({ length: games }, (_, deal) => {
        const ofGame = timesIn(deal);
        onGame();
        return ofGame;
      });
      const sorted = Float64Array.from(times.flat()).sort();
      const quantile = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(2) ?? "";
      return [label, `${players}`, `${sorted.length}`, ...[0.5, 0.999, 1].map(quantile)];
    }),
  );
  return [
    `Speed: milliseconds to rebuild a mind and decide, over ${games} games for each row, seed "${seed}"`,
    ...columns([["options", "players", "decisions", "median", "99.9%", "slowest"], ...rows]),
  ];
}
