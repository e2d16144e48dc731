// Plays many games against the real runtime while killing it, and many more in the engine alone.
import { parseArgs } from "node:util";
import { buildPage } from "./build.ts";
import { flagsOrExit, wholeNumber } from "./cli/flags.ts";
import { progressBar } from "./cli/progress.ts";
import { playRandomGame } from "./soak/random-game.ts";
import { soakServer } from "./soak/run.ts";

const USAGE = `Usage: npm run soak [-- FLAGS]

  --kills N    times that the server is killed, at least (default: 50)
  --moves N    moves that it must acknowledge, at least (default: 20000)
  --tables N   games at once (default: 24)
  --minutes N  after which the run fails (default: 20)
  --games N    games in the engine alone (default: 100000)`;

/** The slow checks try every offered move, so only some games get them. */
const ONE_THOROUGH_IN = 1000;

const { games, ...goal } = flagsOrExit(USAGE, (args) => {
  const { values } = parseArgs({
    args,
    options: {
      kills: { type: "string", default: "50" },
      moves: { type: "string", default: "20000" },
      tables: { type: "string", default: "24" },
      minutes: { type: "string", default: "20" },
      games: { type: "string", default: "100000" },
    },
  });
  return {
    kills: wholeNumber("--kills", values.kills, 0, 1000),
    moves: wholeNumber("--moves", values.moves, 1, 1_000_000),
    tables: wholeNumber("--tables", values.tables, 1, 200),
    minutes: wholeNumber("--minutes", values.minutes, 1, 600),
    games: wholeNumber("--games", values.games, 0, 10_000_000),
  };
});

await buildPage();
const tally = await soakServer(goal, (line) => console.error(line));
console.log("The server lost nothing and doubled nothing:");
for (const [what, count] of Object.entries(tally)) console.log(`${String(count).padStart(10)}  ${what}`);

const advance = progressBar("engine", games);
let moves = 0;
for (let number = 0; number < games; number++) {
  moves += playRandomGame(number, number % ONE_THOROUGH_IN === 0 ? "thorough" : "quick").moves;
  advance();
}
console.log(`The engine played ${games} games to their end, and kept every card through ${moves} moves.`);
