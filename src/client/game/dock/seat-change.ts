import type { Input } from "../../api/games.ts";
import { repeatable } from "../../api/repeatable.ts";
import type { Game } from "../use-game.ts";

/** Sets how the seat is played while its owner is not there. Once the game has moved on, the same tap is a new request. */
export function changeSeat<Name extends "order" | "cancelOrder" | "presence">(
  { view, call }: Game,
  name: Name,
  input: Input<Name>,
): Promise<unknown> {
  return repeatable(`seat:${view.id}`, [name, input, view.cursor], (requestId) => call(name, { ...input, requestId }));
}
