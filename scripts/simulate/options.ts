// What each table option does to the town's wins and to a game's length, with bots on both sides.
import {
  clashIn,
  NO_OPTIONS,
  playersFor,
  RULE_SET_NAMES,
  type Rules,
  TABLE_OPTIONS,
  withRuleSet,
} from "../../src/protocol/rules.ts";
import { progressBar } from "../cli/progress.ts";
import { columns } from "./columns.ts";
import { estimate, shown } from "./estimate.ts";
import type { Run } from "./flags.ts";
import { Match, townScore } from "./match.ts";
import { bots } from "./strategies.ts";

interface Setting {
  label: string;
  rules: Rules;
  players: number;
}

function settingsFor(sizes: number[]): Setting[] {
  const choices = [
    ...RULE_SET_NAMES.map((set) => ({ label: `set: ${set}`, rules: withRuleSet(NO_OPTIONS, set) })),
    ...TABLE_OPTIONS.map((option) => ({ label: option, rules: { ...NO_OPTIONS, [option]: true } })),
  ];
  return choices.flatMap(({ label, rules }) => {
    const { min, max } = playersFor(rules);
    const fitting = sizes.filter((players) => !clashIn(rules, players));
    return (fitting.length > 0 ? fitting : [min, max]).map((players) => ({ label, rules, players }));
  });
}

export function optionsReport({ seed, games, players: sizes }: Run): string[] {
  const settings = settingsFor(sizes);
  const onGame = progressBar("Options", settings.length * games);
  const rows = settings.map(({ label, rules, players }) => {
    const results = Array.from({ length: games }, (_, deal) => {
      const match = new Match(`${seed}/${players}/${deal}`, players, rules).playOut(bots);
      onGame();
      return { score: townScore(match), turns: match.state.turnCount };
    });
    const figures = [results.map(({ score }) => score), results.map(({ turns }) => turns)];
    return [label, `${players}`, ...figures.map((samples) => shown(estimate(samples)))];
  });
  return [
    `Options: ${games} games for each row, seed "${seed}", with 95% confidence intervals`,
    ...columns([["options", "players", "town wins, %", "turns"], ...rows]),
  ];
}
