// Table talk. It is made from public facts alone, so it cannot tell anyone the speaker's team.
import type { Prompt } from "../protocol/actions.ts";
import { bestOf, happens } from "./choose.ts";
import type { Stance } from "./stance.ts";

/** Whom the bot says that it suspects, now and then, as a turn of its own opens. */
export function remarkOn({ cover, me, table, style, dice }: Stance, prompt: Prompt): number | undefined {
  const opensTurn = prompt.options.some((option) => option.type === "draw");
  // With two left there is nothing to tell, and before anything has happened there is nothing to go on.
  const hasGrounds = cover.length > 2 && table.seats.some((seat) => seat.points > 0 || seat.revealed.length > 0);
  if (!opensTurn || !hasGrounds || !happens(dice, style.remarkChance)) return undefined;
  const others = cover.filter((player) => player.seat !== me.seat);
  return bestOf(others, (player) => player.heat * (1 + player.points / player.limit), dice)?.seat;
}
