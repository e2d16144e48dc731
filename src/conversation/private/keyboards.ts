// Binding buttons to their person, game and question.
import { hashOf } from "../../base/signing.ts";
import type { Button, Panel } from "../../channels/chat/panel.ts";
import type { AccountState, ChatState, Keyboard } from "../state.ts";
import type { Intent, Screen } from "./intent.ts";

/** LINE cannot take a button back, so a few messages up from the last still work. */
const KEPT_FOR_A_GAME = 6;
const KEPT_IN_ALL = 30;

/** Keeps what the buttons stand for, and gives the panel with a short number in each. */
export function bound({ chat, account }: ChatState, panel: Panel<Intent>, { game, question }: Screen): Panel {
  const id = hashOf(`${chat.app}/${chat.id}/${++account.serial}`).slice(0, 12);
  const intents: Intent[] = [];
  const rows = panel.rows.map((row) =>
    row.map(
      (button): Button =>
        "url" in button ? button : { ...button, press: `${id}.${intents.push(button.press) - 1}.${game ?? ""}` },
    ),
  );
  const keyboards = [...account.keyboards, { id, game, question, isSpent: false, intents }];
  const surplus = keyboards.filter((keyboard) => keyboard.game === game).slice(0, -KEPT_FOR_A_GAME);
  account.keyboards = keyboards.filter((keyboard) => !surplus.includes(keyboard)).slice(-KEPT_IN_ALL);
  return { ...panel, rows };
}

/** A button that was never this person's, or is long gone, still names its game. */
export function buttonFor(
  { keyboards }: AccountState,
  data: string,
): { game: string; keyboard?: Keyboard; intent?: Intent } {
  const [id, place, game = ""] = data.split(".");
  const keyboard = keyboards.find((one) => one.id === id);
  return { game, keyboard, intent: keyboard?.intents[Number(place)] };
}

export function spendKeyboards({ keyboards }: AccountState, game: string | null): void {
  for (const keyboard of keyboards) if (keyboard.game === game) keyboard.isSpent = true;
}
