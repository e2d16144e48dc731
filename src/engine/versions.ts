// Every version of the rules that a game or a record may name. None is ever removed or changed: to change a rule, add
// a version, and give the older ones the hooks that keep them as they were. test/fixtures/records holds them to that.
import { tryalDeal } from "../protocol/cards.ts";
import type { RulesVersion } from "../protocol/rules.ts";
import { kill } from "./effects/death.ts";
import { standardEnding } from "./effects/win.ts";
import { announce } from "./game.ts";
import type { Rulebook } from "./rulebook.ts";
import { livingWhere } from "./seats.ts";
import { arrange } from "./steps/arrange.ts";
import { characters } from "./steps/characters.ts";
import { confession } from "./steps/confession.ts";
import { conspiracy, passToTheRight } from "./steps/conspiracy.ts";
import { dawn } from "./steps/dawn.ts";
import { draw } from "./steps/draw.ts";
import { gavelHolder, night } from "./steps/night.ts";
import { reveal } from "./steps/reveal.ts";
import { turn } from "./steps/turn.ts";

const STANDARD: Rulebook = {
  characters,
  dawn,
  turn,
  arrange,
  draw,
  reveal,
  conspiracy,
  night,
  confession,

  seats: (players) => Array.from({ length: players }, () => "player"),
  tryalDeal,
  characterMode: (asked) => asked,
  leftOut: [],
  withNight: (_, cards) => [...cards, "night"],
  reshuffles: ({ deck }) => deck.length === 0,
  nightRange: () => null,
  holdsCards: () => true,
  pass: passToTheRight,
  chanceVictims: (state) => livingWhere(state, (player) => !player.witch),
  gavelHolder,
  strike(game, victim) {
    announce(game, { type: "night-pick", seat: victim, outcome: "killed" });
    kill(game, victim, "night");
  },
  tellsTeam: () => true,
  ending: standardEnding,
};

export const VERSIONS: Record<RulesVersion, Rulebook> = { 1: STANDARD };
