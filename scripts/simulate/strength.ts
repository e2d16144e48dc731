// How often each team wins with bots on one side, on both and on neither.
import { awaitedSeats } from "../../src/engine/index.ts";
import type { Team } from "../../src/protocol/cards.ts";
import { progressBar } from "../cli/progress.ts";
import { baselineAction } from "./baseline.ts";
import { columns } from "./columns.ts";
import { difference, estimate, shown } from "./estimate.ts";
import type { Run } from "./flags.ts";
import { Match, sightOf } from "./match.ts";

const LINE_UPS = 4;

/** Who plays a seat is looked up at each question, so a convert changes hands with its team. */
export function playOut(match: Match, botTeams: Team[]): Team | null {
  for (let [seat] = awaitedSeats(match.state); seat !== undefined; [seat] = awaitedSeats(match.state)) {
    const sight = sightOf(match.state, seat);
    const isBot = botTeams.includes(sight.secrets.team);
    match.move(seat, isBot ? match.askBot(sight).action : baselineAction(sight, match.dice));
  }
  return match.state.winner;
}

function columnFor(players: number, { seed, games }: Run, onGame: () => void): string[] {
  /** 100 for each deal that the town wins and 0 for the others, so that a mean is a percentage. */
  const townWins = (botTeams: Team[]): number[] =>
    Array.from({ length: games }, (_, deal) => {
      const winner = playOut(Match.dealt(`${seed}/${players}/${deal}`, players), botTeams);
      onGame();
      return winner === "town" ? 100 : 0;
    });
  const noBots = townWins([]);
  const botTown = townWins(["town"]);
  const botWitches = townWins(["witches"]);
  const allBots = townWins(["town", "witches"]);
  const rates = [noBots, botTown, botWitches, allBots].map(estimate);
  const gains = [difference(botTown, noBots), difference(noBots, botWitches)];
  return [`${players} players`, ...[...rates, ...gains].map((figure) => shown(figure))];
}

const ROWS = [
  "",
  "town wins, %: baseline on both sides",
  "town wins, %: bots as town",
  "town wins, %: bots as witches",
  "town wins, %: bots on both sides",
  "points that bots gain as town",
  "points that bots gain as witches",
];

export function strengthReport(run: Run): string[] {
  const onGame = progressBar("Strength", LINE_UPS * run.players.length * run.games);
  const bySize = run.players.map((players) => columnFor(players, run, onGame));
  return [
    `Strength: ${run.games} games for each figure, seed "${run.seed}", with 95% confidence intervals`,
    ...columns(ROWS.map((label, row) => [label, ...bySize.map((column) => column[row] ?? "")])),
  ];
}
