// How long a slow game takes, with and without standing orders.
import type { Caution } from "../../src/protocol/orders.ts";
import { progressBar } from "../cli/progress.ts";
import { columns } from "./columns.ts";
import { estimate, ratio, shown } from "./estimate.ts";
import type { Run } from "./flags.ts";
import { type Length, SlowGame } from "./slow-game.ts";

const PLAYERS = 8;
const CAUTIONS: Caution[] = ["normal", "careful"];

const figures = (lengths: Length[], name: keyof Length): number[] => lengths.map((length) => length[name]);

export function paceReport({ seed, games }: Run): string[] {
  const onGame = progressBar("Pace", (1 + CAUTIONS.length) * games);
  const lengthsWith = (caution: Caution | null): Length[] =>
    Array.from({ length: games }, (_, deal) => {
      const length = new SlowGame(`${seed}/slow/${deal}`, PLAYERS, caution).play();
      onGame();
      return length;
    });
  const rowFor = (label: string, lengths: Length[]): string[] => [
    label,
    shown(estimate(figures(lengths, "turns"))),
    shown(estimate(figures(lengths, "waits"))),
    shown(estimate(figures(lengths, "days")), 2),
  ];

  const plain = lengthsWith(null);
  const withOrders = CAUTIONS.map((caution) => {
    const lengths = lengthsWith(caution);
    return [
      ...rowFor(`${caution} caution`, lengths),
      shown(ratio(figures(lengths, "days"), figures(plain, "days")), 2),
    ];
  });
  return [
    `Pace: ${games} games of ${PLAYERS} players for each row, seed "${seed}", with 95% confidence intervals`,
    ...columns([
      ["standing orders", "turns", "waits", "days", "share of the days"],
      rowFor("none", plain),
      ...withOrders,
    ]),
  ];
}
