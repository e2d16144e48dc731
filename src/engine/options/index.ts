import { optionsIn, TABLE_OPTIONS, type TableOption } from "../../protocol/rules.ts";
import type { Game } from "../game.ts";
import type { Rulebook, Variant } from "../rulebook.ts";
import type { GameState } from "../state.ts";
import { VERSIONS } from "../versions.ts";
import { accusedPicks } from "./accused-picks.ts";
import { extraWitch } from "./extra-witch.ts";
import { ghosts } from "./ghosts.ts";
import { hiddenNight } from "./hidden-night.ts";
import { openConfession } from "./open-confession.ts";
import { secretDead } from "./secret-dead.ts";
import { shuffledPass } from "./shuffled-pass.ts";

const OPTIONS: Record<TableOption, Variant> = {
  openConfession,
  hiddenNight,
  secretDead,
  extraWitch,
  shuffledPass,
  accusedPicks,
  ghosts,
};

const rulebooks = new Map<number, Rulebook>();

/** A version's rules, with the hooks of each option that is set laid over them. */
export function rulebookOf({ version, rules }: Pick<GameState, "version" | "rules">): Rulebook {
  const key = TABLE_OPTIONS.reduce<number>((bits, option) => bits * 2 + (rules[option] ? 1 : 0), version);
  let rulebook = rulebooks.get(key);
  if (!rulebook) {
    rulebook = VERSIONS[version];
    for (const option of optionsIn(rules)) rulebook = { ...rulebook, ...OPTIONS[option](rulebook) };
    rulebooks.set(key, rulebook);
  }
  return rulebook;
}

/** Starts a transition that changes this very state. */
export const gameOf = (state: GameState): Game => ({ state, told: [], rulebook: rulebookOf(state) });
