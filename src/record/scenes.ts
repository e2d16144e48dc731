import { withChanges } from "../protocol/changes.ts";
import type { AnyEvent } from "../protocol/events.ts";
import type { GameRecord } from "../protocol/record.ts";
import type { Table } from "../protocol/view.ts";

/** One step of a replay: what happened, and the table afterwards with every card face up. */
export interface Scene {
  at: number;
  events: AnyEvent[];
  table: Table;
  names: string[];
}

/** Whose turn it is shows on the table, so it is not worth a step of its own. */
const isWorthAStep = ({ type }: AnyEvent): boolean => type !== "turn";

/** The game step by step, from the recorded changes. It ends where the game did: later talk is left out. */
export function scenesOf({ opening, steps, names }: GameRecord): Scene[] {
  let scene: Scene = { ...opening, names };
  const scenes = [scene];
  for (const { at, events, changes } of steps) {
    if (scene.table.phase === "over") break;
    const table = changes ? withChanges(scene.table, changes) : scene.table;
    const renamed = scene.names.map(
      (name, seat) =>
        events.flatMap((event) => (event.type === "handed-over" && event.seat === seat ? event.name : []))[0] ?? name,
    );
    if (events.some(isWorthAStep)) {
      scene = { at, events, table, names: renamed };
      scenes.push(scene);
    } else Object.assign(scene, { table, events: [...scene.events, ...events] });
  }
  return scenes;
}
