// What a group is shown. Every view here is a spectator's.
import type { Button, Mention, Panel } from "../../channels/chat/panel.ts";
import { viewClub } from "../../club/clubs.ts";
import { standingsLines } from "../../club/wording.ts";
import type { View } from "../../protocol/view.ts";
import { type LobbyPage, lobbyPanel } from "../lobby.ts";
import { slashFor } from "../slash.ts";
import { clockLines, headingOf, isSecretPhase, pageUrl, resultLines } from "../table.ts";
import type { Talk } from "../talk.ts";
import { clubToken, joinToken, playToken } from "../tokens.ts";

const gamePage = ({ state }: Talk, view: View, label: string): Button => ({
  label,
  url: pageUrl(`${state.origin}/g/${view.id}`),
});

const languageButton = ({ words }: Talk): Button => ({
  label: words.chat.otherLanguage,
  press: `/language ${words.language === "th" ? "en" : "th"}`,
});

export function helpPanel(talk: Talk, notes: string[]): Panel {
  const { chat, names } = talk.words;
  return {
    tone: "day",
    title: names.game,
    sections: [notes, [chat.about, chat.group.hello], [chat.group.manners]],
    footnote: chat.group.help,
    rows: [
      [{ label: chat.newGame, tone: "green", press: "/new" }],
      [{ label: chat.rules, url: pageUrl(`${talk.state.origin}/rules`) }, languageButton(talk)],
    ],
  };
}

export async function groupLobbyPanel(talk: Talk, view: View, page: LobbyPage, notes: string[]): Promise<Panel> {
  const { lobby } = talk.words.chat;
  const panel = lobbyPanel(view, page, talk.words);
  const sections = [notes, ...panel.sections];
  if (page !== "main") return { ...panel, sections };
  const join: Button = {
    label: lobby.join,
    tone: "red",
    url: await talk.startLink(joinToken(view.id, talk.state.chat.id)),
  };
  return {
    ...panel,
    sections,
    footnote: lobby.howToJoin,
    rows: [[join], ...panel.rows, [gamePage(talk, view, lobby.page), languageButton(talk)]],
  };
}

/** Only whoever has a public question. In a secret phase nobody is named. */
function waitedFor({ state }: Talk, { asked, seats, paused, sleeping }: View): Mention[] {
  const seat = asked === null || paused || sleeping ? undefined : seats[asked];
  return seat && !seat.bot ? state.group.members.filter(({ name }) => name === seat.name) : [];
}

export async function gamePanel(talk: Talk, view: View, above: string[][]): Promise<Panel> {
  const { words } = talk;
  const { group, table, playAgain } = words.chat;
  const heading = headingOf(view, words);
  if (view.phase === "over") {
    const again: Button = { label: playAgain, tone: "green", press: slashFor(view.id, "again") };
    const rows = [[again], [gamePage(talk, view, group.ending), { label: group.score, press: "/score" }]];
    return { ...heading, sections: [...above, resultLines(view, words)], rows };
  }
  const mentions = waitedFor(talk, view);
  const play: Button = { label: group.play, tone: "day", url: await talk.startLink(playToken(view.id)) };
  return {
    ...heading,
    sections: [...above, [...(isSecretPhase(view) ? [table.everyoneAnswers] : []), ...clockLines(view, words)]],
    call: mentions.length > 0 ? { text: group.calling, mentions } : undefined,
    rows: [[play, gamePage(talk, view, group.watch)]],
  };
}

export async function scorePanel(talk: Talk): Promise<Panel> {
  const { env, state, words } = talk;
  const { group } = words.chat;
  const heading = { tone: "day", title: group.score } as const;
  if (state.group.club === null) return { ...heading, sections: [[group.noScore]], rows: [] };
  const links = [
    { label: group.clubPage, url: pageUrl(`${state.origin}/c/${state.group.club}`) },
    { label: group.manage, url: await talk.startLink(clubToken(state.chat.id)) },
  ];
  return {
    ...heading,
    sections: [standingsLines(await viewClub(env, state.group.club), words.language)],
    rows: [links],
  };
}
