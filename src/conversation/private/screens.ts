// The screens that every way into a private chat ends on.

import type { Button, Panel } from "../../channels/chat/panel.ts";
import type { Term } from "../../commands/command.ts";
import { hasAnswered, isPlaying } from "../../commands/seat-facts.ts";
import { cardsInNews, newTryalsIn, questionHelp } from "../../commands/teaching/definitions.ts";
import { characterLines } from "../../commands/teaching/role-card.ts";
import { COMMAND_TEXT } from "../../commands/text.ts";
import { gamesOf, summaryOf } from "../../person/games.ts";
import { readPerson } from "../../person/objects.ts";
import type { GameSummary } from "../../protocol/routes/person.ts";
import type { View } from "../../protocol/view.ts";
import type { Look } from "../../room/chat-apps.ts";
import { isolated } from "../../text/cast.ts";
import { type ChatContext, personOfAccount } from "../context.ts";
import { hostRows, type LobbyPage, lobbyPanel } from "../lobby.ts";
import { boardOf, type HistoryPage, historyPanel, withEnding } from "../lookback.ts";
import { newestNews, tidingsOf } from "../news.ts";
import type { ChatState } from "../state.ts";
import { headingOf } from "../table.ts";
import { termPanel } from "../teaching.ts";
import { joinToken } from "../tokens.ts";
import { historyButton, homePanel } from "./home.ts";
import { withHunchOffer } from "./hunch.ts";
import type { Intent, Screen } from "./intent.ts";

const GAMES_LISTED = 10;
const GAMES_REMEMBERED = 20;

export const personOf = ({ state: { chat } }: ChatContext): string => personOfAccount(chat.app, chat.id);

/** The newest first. `isAll` is false if a game cannot say how it stands just now. */
export async function openGames(context: ChatContext): Promise<{ games: GameSummary[]; isAll: boolean }> {
  const { env } = context;
  const { account } = context.state;
  const { id: person, games } = await readPerson(env, personOf(context));
  const ids = games.toReversed();
  const asked = ids.filter((id) => !account.finished.includes(id));
  const summaries = await Promise.all(asked.map((id) => summaryOf(env, person, id)));
  const found = summaries.flatMap((summary) => summary ?? []);
  const isOver = (id: string): boolean => found.some((game) => game.id === id && game.phase === "over");
  account.finished = ids.filter((id) => !asked.includes(id) || isOver(id));
  return { games: found.filter(({ id }) => !isOver(id)), isAll: !summaries.includes(undefined) };
}

/** For what the service has taken. */
export function noteShown({ account }: ChatState, { game, tells }: Pick<Screen, "game" | "tells">): void {
  if (game === null || tells === undefined) return;
  const others = Object.entries(account.told).filter(([other]) => other !== game);
  const told = Math.max(tells, account.told[game] ?? 0);
  account.told = Object.fromEntries([...others, [game, told]].slice(-GAMES_REMEMBERED));
}

/** Null unless the person has a seat there. */
export async function lookAtOwn(context: ChatContext, game: string | null): Promise<Look | null> {
  const { chat, account } = context.state;
  const look = game === null ? null : await context.game(game, chat.id).look(account.told[game] ?? 0);
  return look?.view.you ? look : null;
}

export const about = (view: View, panel: Panel<Intent> | null): Screen => ({
  panel,
  game: view.id,
  question: view.prompt?.id ?? null,
});

export const aboutNoGame = (panel: Panel<Intent>): Screen => ({ panel, game: null, question: null });

export async function lobbyScreen(context: ChatContext, view: View, page: LobbyPage, notes: string[]): Promise<Screen> {
  const { lobby, home } = context.words.chat;
  const panel = lobbyPanel(view, page, context.words);
  const rows = [...panel.rows, ...(view.you?.host ? hostRows(view, page, context.words) : [])].map((row) =>
    row.map(
      (button): Button<Intent> =>
        "url" in button ? button : { ...button, press: { type: "lobby", command: button.press } },
    ),
  );
  const own: Button<Intent>[] = [
    ...(view.you?.seat === null ? [] : [{ label: lobby.leave, press: { type: "leave" } as const }]),
    { label: home.open, press: { type: "seat-link" } },
  ];
  const invitation: Button<Intent> = {
    label: lobby.invite,
    url: context.app.shareLink(await context.startLink(joinToken(view.id, null))),
  };
  return about(view, {
    ...panel,
    sections: [notes, ...panel.sections, await context.quotaLines()],
    rows: [
      ...rows,
      ...(page === "main"
        ? [[invitation, { label: lobby.rename, press: { type: "write", writing: "name" } } as const], own]
        : []),
    ],
  });
}

/** Their character, which is public, the cards in the news, that there are new Tryals to look at, and what a question is about until the person has answered one of its kind. */
function teaching({ words, state }: ChatContext, { view, events }: Look, notes: string[]): string[][] {
  const text = COMMAND_TEXT[words.language];
  const cause = isPlaying(view) ? newTryalsIn(events) : undefined;
  const { prompt, paused } = view;
  const isNew = prompt && !hasAnswered(view) && !paused && !state.account.answered.includes(prompt.kind);
  const help = isNew ? questionHelp(view, text).filter((line) => !notes.includes(line)) : [];
  const character =
    events.some(({ type }) => type === "characters") && view.you ? characterLines(view, view.you, text) : [];
  return [character, cardsInNews(events, view, text), cause ? [text.teaching.look[cause]] : [], help];
}

/** Where the table opens inside the app, that comes before the buttons. */
async function withTable(context: ChatContext, view: View, panel: Panel<Intent>): Promise<Panel<Intent>> {
  const { play, myTable } = context.words.chat.group;
  const url = await context.tableUrl(view.id);
  if (!url) return panel;
  const button: Button<Intent> =
    view.prompt && !hasAnswered(view) ? { label: play, tone: "green", url } : { label: myTable, url };
  return { ...panel, rows: [[button], ...panel.rows] };
}

/** `notes` answer what the person did, and stand above the news. */
export async function screenOf(context: ChatContext, { view, events }: Look, notes: string[]): Promise<Screen> {
  const { words } = context;
  const { passages: before, lines } = newestNews(await tidingsOf(context, view, events), words);
  if (view.phase === "lobby" || !view.you)
    return { ...(await lobbyScreen(context, view, "main", [...notes, ...lines])), tells: view.cursor };
  const above = [notes, lines, ...teaching(context, { view, events }, notes)];
  const panel = await withEnding(context, view, { ...homePanel(view, view.you, above, words), before });
  const offering = withHunchOffer(context, { view, events }, await withTable(context, view, panel));
  return { ...about(view, offering), tells: view.cursor };
}

/** A screen beside the game's own, with a way back. */
export function aside({ words }: ChatContext, view: View, panel: Partial<Panel<Intent>>): Screen {
  const rows = [...(panel.rows ?? []), [{ label: words.chat.back, press: { type: "home" } as const }]];
  return about(view, { ...headingOf(view, words), sections: [], ...panel, rows });
}

export function boardScreen(context: ChatContext, view: View): Screen {
  const { words } = context;
  const powers: Button<Intent>[] = view.seats.some(({ character }) => character)
    ? [{ label: words.setup.characters, press: { type: "lesson", term: "characters" } }]
    : [];
  return aside(context, view, { board: boardOf(view, words), rows: [[historyButton(words), ...powers]] });
}

export async function historyScreen(context: ChatContext, view: View, page: HistoryPage): Promise<Screen> {
  return aside(
    context,
    view,
    await historyPanel<Intent>(context, view, page, (other) => ({ type: "history", ...other })),
  );
}

export function gameButton({ title, players, waitsForYou }: GameSummary, press: Intent): Button<Intent> {
  return { label: `${isolated(title)} · ${players.join(", ")}`, tone: waitsForYou ? "green" : undefined, press };
}

export async function gamesScreen(context: ChatContext, notes: string[]): Promise<Screen> {
  const { chat, names } = context.words;
  const games = (await gamesOf(context.env, personOf(context))).slice(0, GAMES_LISTED);
  const lines = games.map(
    ({ title, phase, waitsForYou }) =>
      `${isolated(title)}: ${waitsForYou ? chat.account.needsYou : names.phase[phase]}`,
  );
  return aboutNoGame({
    tone: "day",
    title: games.length > 0 ? chat.account.games : names.game,
    sections: [notes, games.length > 0 ? lines : [chat.about, chat.account.hello]],
    rows: [
      ...games.map((game) => [gameButton(game, { type: "home", game: game.id })]),
      [
        { label: chat.newGame, tone: "day", press: { type: "new" } },
        { label: chat.otherLanguage, press: { type: "language" } },
      ],
    ],
  });
}

export function helpScreen({ words: { chat, names } }: ChatContext): Screen {
  return aboutNoGame({
    tone: "day",
    title: names.game,
    sections: [[chat.about, chat.account.hello], chat.account.help],
    footnote: chat.account.helpCommands,
    rows: [
      [
        { label: chat.more.games, tone: "day", press: { type: "games" } },
        { label: chat.rules, press: { type: "lesson", term: "rules" } },
      ],
    ],
  });
}

/** `view` is the game that it is asked in, if any. */
export function termScreen(context: ChatContext, term: Term | "unknown", view: View | null): Screen {
  const panel = termPanel<Intent>(context, term, view, (other) => ({ type: "lesson", term: other }));
  if (!view) return aboutNoGame(panel);
  return about(view, {
    ...panel,
    rows: [...panel.rows, [{ label: context.words.chat.back, press: { type: "home" } }]],
  });
}

/** What is open now in this game, or else the person's games. */
export async function homeScreen(context: ChatContext, game: string | null, notes: string[] = []): Promise<Screen> {
  const look = await lookAtOwn(context, game);
  return look ? screenOf(context, look, notes) : gamesScreen(context, notes);
}

/** For a message that names no game: one that needs the person, or else the one that was last talked of. */
export async function likeliestGame(context: ChatContext): Promise<string | null> {
  const { games } = await openGames(context);
  const { focus, finished } = context.state.account;
  const needing = games.filter(({ waitsForYou }) => waitsForYou);
  const likely = [needing, games].find((some) => some.length > 0)?.map(({ id }) => id) ?? finished;
  return likely.find((id) => id === focus) ?? likely[0] ?? null;
}
