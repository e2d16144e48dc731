// What each button of a private chat does.
import { MINUTE_MS } from "../../base/durations.ts";
import { isGameId } from "../../base/ids.ts";
import type { Delivery } from "../../channels/chat/app.ts";
import { mayHunch } from "../../commands/seat-facts.ts";
import type { View } from "../../protocol/view.ts";
import type { ChatContext } from "../context.ts";
import { runLobbyCommand } from "../lobby.ts";
import { type Slash, slashIn } from "../slash.ts";
import { headingOf } from "../table.ts";
import { askingScreen, letIn, linkScreen } from "./add-browser.ts";
import { hunchPanel } from "./hunch.ts";
import { type Intent, isLasting, type Screen } from "./intent.ts";
import { buttonFor, spendKeyboards } from "./keyboards.ts";
import { type MenuPage, pageAt } from "./menu.ts";
import { lastWordsMenu, moreMenu } from "./more.ts";
import { moveMenu, pileAt } from "./moves.ts";
import { planPage } from "./plan.ts";
import {
  about,
  aside,
  boardScreen,
  gamesScreen,
  helpScreen,
  historyScreen,
  homeScreen,
  lobbyScreen,
  lookAtOwn,
  screenOf,
  termScreen,
} from "./screens.ts";
import { openOwnGame, rematch, unlinkSeat } from "./seats.ts";
import { secretOf } from "./secrets.ts";
import { submit } from "./submit.ts";

/** After this, what is typed is read as a command again. */
const WRITING_MS = 10 * MINUTE_MS;

type IntentOf<Type extends Intent["type"]> = Extract<Intent, { type: Type }>;

async function menuPage(context: ChatContext, view: View, { menu, path }: IntentOf<"menu">): Promise<MenuPage | null> {
  const { words } = context;
  const { prompt } = view;
  if (menu === "more") return pageAt(moreMenu(view, words), path, words.chat.more.title, words);
  if (menu === "last-words") return pageAt(lastWordsMenu(words), path, words.chat.more.lastWordsTitle, words);
  if (!prompt) return null;
  const mayPreview = prompt.kind === "turn" && path.length > 1;
  const forecasts = mayPreview
    ? (await context.game(view.id, context.state.chat.id).call("outlook", { plays: pileAt(prompt, path).slice(0, -1) }))
        .forecasts
    : [];
  return pageAt(moveMenu(view, prompt, forecasts, words, path), path, words.asked[prompt.kind].headline, words);
}

function pageScreen(context: ChatContext, view: View, page: MenuPage | null): Screen | Promise<Screen> {
  if (!page) return homeScreen(context, view.id, [context.words.chat.old]);
  const { secret = [], ...panel } = page;
  return { ...about(view, { ...headingOf(view, context.words), ...panel }), secret: secretOf(context, secret) };
}

export async function lobbyCommand(context: ChatContext, view: View, slash: Slash): Promise<Screen> {
  const { page, objection } = await runLobbyCommand(
    context.game(view.id, context.state.chat.id),
    view,
    slash,
    context.words,
  );
  const after = await lookAtOwn(context, view.id);
  const notes = objection ? [objection] : [];
  return after && page !== "main" ? lobbyScreen(context, after.view, page, notes) : homeScreen(context, view.id, notes);
}

async function actInGame(context: ChatContext, delivery: Delivery, view: View, intent: Intent): Promise<Screen> {
  const { state, words } = context;
  const { chat } = words;
  const game = context.game(view.id, state.chat.id);
  switch (intent.type) {
    case "menu":
      return pageScreen(context, view, await menuPage(context, view, intent));
    case "plan": {
      const { options } = await game.call("outlook", { plays: intent.plays });
      return pageScreen(context, view, planPage(view, intent.plays, options, intent.path, words));
    }
    case "submit":
      return submit(context, delivery, view.id, intent.submission);
    case "hunch":
      return mayHunch(view)
        ? aside(context, view, hunchPanel(view, intent.picked, words))
        : homeScreen(context, view.id);
    case "secret":
      return submit(context, delivery, view.id, {
        kind: "commands",
        commands: [{ type: "show", topic: intent.topic }],
      });
    case "write": {
      const { title, hint } = chat.write[intent.writing];
      state.account.awaited = { game: view.id, writing: intent.writing, until: Date.now() + WRITING_MS };
      return aside(context, view, { title, sections: [[hint]] });
    }
    case "table":
      return boardScreen(context, view);
    case "history":
      return historyScreen(context, view, intent);
    case "seat-link":
      return linkScreen(context, view);
    case "let-in":
      return intent.code ? letIn(context, view, intent.code) : askingScreen(context, view);
    case "lobby": {
      const slash = slashIn(intent.command);
      return slash ? lobbyCommand(context, view, slash) : homeScreen(context, view.id);
    }
    case "leave":
      await game.call("removeSeat", { seat: String(view.you?.seat), name: view.you?.name });
      spendKeyboards(state.account, view.id);
      return gamesScreen(context, [chat.lobby.left]);
    case "unlink":
      if (!state.account.linkedGames.includes(view.id)) return homeScreen(context, view.id, [chat.old]);
      await unlinkSeat(context, view.id);
      return gamesScreen(context, [chat.account.undone]);
    case "rematch":
      return rematch(context, view);
    default:
      return homeScreen(context, view.id);
  }
}

export async function press(context: ChatContext, delivery: Delivery, data: string): Promise<Screen> {
  const { state } = context;
  const { game: named, keyboard, intent } = buttonFor(state.account, data);
  const old = (): Promise<Screen> => homeScreen(context, isGameId(named) ? named : null, [context.words.chat.old]);
  if (!keyboard || !intent || (keyboard.isSpent && !isLasting(intent))) return old();
  // Buttons that belong to no game have no question to close them, so the first tap does.
  if (keyboard.game === null) keyboard.isSpent = true;

  if (intent.type === "language") {
    state.language = context.words.language === "th" ? "en" : "th";
    return homeScreen(context, keyboard.game);
  }
  if (intent.type === "games") return gamesScreen(context, []);
  if (intent.type === "help") return helpScreen(context);
  if (intent.type === "new") return openOwnGame(context, delivery);

  const look = await lookAtOwn(context, ("game" in intent && intent.game) || keyboard.game);
  if (intent.type === "lesson") return termScreen(context, intent.term, look?.view ?? null);
  if (!look) return gamesScreen(context, keyboard.game ? [context.words.chat.account.seatGone] : []);
  const hasMovedOn = keyboard.game !== null && keyboard.question !== (look.view.prompt?.id ?? null);
  if (hasMovedOn && !isLasting(intent)) return screenOf(context, look, [context.words.chat.old]);
  return intent.type === "home" ? screenOf(context, look, []) : actInGame(context, delivery, look.view, intent);
}
