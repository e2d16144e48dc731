// What a decision costs at its worst: just after the room wakes, when the mind is rebuilt from all of the seat's events.
import { decide, newMind, observe } from "../../src/bots/index.ts";
import { awaitedSeats } from "../../src/engine/index.ts";
import { progressBar } from "../cli/progress.ts";
import { columns } from "./columns.ts";
import type { Run } from "./flags.ts";
import { Match, sightOf } from "./match.ts";

const TRIES = 3;

/** The best of a few tries, so that a pause of the machine is not laid to the bot. */
function millisecondsFor(work: () => void): number {
  const times = Array.from({ length: TRIES }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

function timesOf(match: Match): number[] {
  const times: number[] = [];
  for (let [seat] = awaitedSeats(match.state); seat !== undefined; [seat] = awaitedSeats(match.state)) {
    const [events, sight] = [match.eventsOf(seat), sightOf(match.state, seat)];
    const decideAfresh = (): void => {
      const mind = newMind(sight.secrets.seat);
      for (const event of events) observe(mind, event);
      decide(mind, sight, match.dice);
    };
    times.push(millisecondsFor(decideAfresh));
    match.move(seat, match.askBot(sight).action);
  }
  return times;
}

export function speedReport({ seed, games, players: sizes }: Run): string[] {
  const onGame = progressBar("Speed", sizes.length * games);
  const rows = sizes.map((players) => {
    // One untimed game lets the compiler warm up.
    timesOf(Match.dealt(`${seed}/${players}/warm-up`, players));
    const times = Array.from({ length: games }, (_, deal) => {
      const ofGame = timesOf(Match.dealt(`${seed}/${players}/${deal}`, players));
      onGame();
      return ofGame;
    });
    const sorted = Float64Array.from(times.flat()).sort();
    const quantile = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(2) ?? "";
    return [`${players}`, `${sorted.length}`, ...[0.5, 0.999, 1].map(quantile)];
  });
  return [
    `Speed: milliseconds to rebuild a mind and decide, over ${games} games for each row, seed "${seed}"`,
    ...columns([["players", "decisions", "median", "99.9%", "slowest"], ...rows]),
  ];
}
