// The moments of a game in which replies are scored, each as seat 1 sees it.
import type { LookAhead } from "../../src/commands/checking/plays.ts";
import { outlookFor } from "../../src/engine/index.ts";
import type { Action, Prompt } from "../../src/protocol/actions.ts";
import type { Language } from "../../src/protocol/language.ts";
import { position } from "../../src/protocol/position.ts";
import type { SettingsChange } from "../../src/protocol/settings.ts";
import type { View } from "../../src/protocol/view.ts";
import { beginChange, type Change } from "../../src/room/change.ts";
import { emptyRoom, stage } from "../../src/room/lobby/create.ts";
import { memberAt, requireGameInPlay } from "../../src/room/members.ts";
import { applyInput } from "../../src/room/play/inputs.ts";
import { propose } from "../../src/room/table/motions.ts";
import { setPresence } from "../../src/room/table/presence.ts";
import { viewFor } from "../../src/room/view.ts";

export interface Sight {
  view: View;
  lookAhead: LookAhead;
}

/** A staged game after these moves, in a room that is never stored. */
export function stagedRoom(
  staged: unknown,
  moves: [seat: number, action: Action][],
  settings: SettingsChange = {},
): Change {
  const start = position.parse(staged);
  const room = emptyRoom({ id: "replies", origin: "", position: { seed: "replies", ...start }, settings }, 0);
  const change = beginChange(room, { log: { after: () => [], withSecrets: () => [] }, now: 0, limitsRates: false });
  stage(change, start);
  for (const [seat, action] of moves) applyInput(change, { type: "move", seat, action });
  return change;
}

export const sightOf = ({ room }: Change, seat = 0): Sight => ({
  view: viewFor(room, memberAt(room, seat)),
  lookAhead: (plays) => outlookFor(requireGameInPlay(room), seat, plays),
});

const NAMES: Record<Language, string[]> = {
  en: ["Somchai", "Ploy", "Ann", "Kate", "Will", "Ben"],
  th: ["สมชาย", "พลอย", "แอน", "นก", "ต้น", "ฟ้า"],
};
const HAND =
  "accusation accusation accusation evidence witness alibi stocks robbery scapegoat arson curse piety matchmaker".split(
    " ",
  );
const SEATS = [
  { hand: HAND },
  {},
  { front: ["accusation", "accusation"] },
  { front: ["asylum"] },
  { tryals: ["witch", "not-witch", "not-witch"] },
  { tryals: ["constable", "not-witch", "not-witch"] },
];
const EVERYONE = [...SEATS.keys()];
const DRAW: [number, Action] = [0, { type: "draw" }];

function tableIn(language: Language, moves: [number, Action][] = [], { turn = 0, isDead = false } = {}): Change {
  const seats = SEATS.map((seat, place) => ({
    name: NAMES[language][place],
    ...(isDead && place === 0
      ? { tryals: [], revealed: ["not-witch"] }
      : { tryals: ["not-witch", "not-witch", "not-witch"], hand: ["accusation"], ...seat }),
  }));
  return stagedRoom({ turn, seats, deck: ["night", "accusation", "accusation"] }, moves);
}

/** A staged game starts after the first two questions, so these are put in by hand. */
function asking(language: Language, phase: View["phase"], { kind, options }: Pick<Prompt, "kind" | "options">): Sight {
  const { view, lookAhead } = sightOf(tableIn(language));
  return { view: { ...view, phase, asked: null, prompt: { id: "q1", kind, options, answer: null } }, lookAhead };
}

function waiting(language: Language, ...steps: ((change: Change) => void)[]): Sight {
  const change = tableIn(language, [], { turn: 1 });
  for (const step of steps) step(change);
  return sightOf(change);
}

const stepAway = (change: Change): void => setPresence(change, memberAt(change.room, 0), "away");
const ballots = EVERYONE.map((seat): [number, Action] => [
  seat,
  { type: "night", kill: 1, protect: seat === 2 ? 1 : 2 },
]);

export const SITUATIONS: Record<string, (language: Language) => Sight> = {
  turn: (language) => sightOf(tableIn(language)),
  "turn-begun": (language) => sightOf(tableIn(language, [[0, { type: "play", card: "matchmaker", target: 5 }]])),
  waiting: (language) => waiting(language),
  character: (language) =>
    asking(language, "characters", {
      kind: "character",
      options: [{ type: "character", character: ["tituba", "sarah-good"] }],
    }),
  dawn: (language) => asking(language, "dawn", { kind: "dawn", options: [{ type: "dawn", cat: EVERYONE }] }),
  night: (language) => sightOf(tableIn(language, [DRAW])),
  confession: (language) => sightOf(tableIn(language, [DRAW, ...ballots])),
  reveal: (language) => sightOf(tableIn(language, [[0, { type: "play", card: "witness", target: 1 }]])),
  vote: (language) => waiting(language, (change) => propose(change, memberAt(change.room, 2), { type: "pause" })),
  offered: (language) =>
    waiting(language, stepAway, (change) => propose(change, memberAt(change.room, 2), { type: "offer", seat: 0 })),
  dead: (language) => sightOf(tableIn(language, [], { turn: 1, isDead: true })),
  away: (language) => waiting(language, stepAway),
};
