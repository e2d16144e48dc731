// What a group's card lets its members do. Every view here is a spectator's.
import type { Button, Panel } from "../../channels/chat/panel.ts";
import type { View } from "../../protocol/view.ts";
import type { ChatContext } from "../context.ts";
import { slashFor } from "../slash.ts";
import type { Report } from "../state.ts";
import { joinToken, playToken } from "../tokens.ts";
import { voteRows, voteSections } from "../votes.ts";
import { callOf, waitedFor } from "./calling.ts";

export async function joinRows(context: ChatContext, { id }: View): Promise<Button[][]> {
  const { chat } = context.words;
  const press = slashFor(id, "join");
  const url = await context.tableUrl(id, { joins: true });
  const join = { label: chat.lobby.join, tone: "red" } as const;
  return url ? [[{ ...join, url }], [{ label: chat.lobby.joinByButtons, press }]] : [[{ ...join, press }]];
}

export async function playButtons(context: ChatContext, { id }: View): Promise<Button[]> {
  const { play, playByButtons } = context.words.chat.group;
  const [table, chat] = await Promise.all([context.tableUrl(id), context.startLink(playToken(id))]);
  return [{ label: play, tone: "day", url: table ?? chat }, ...(table ? [{ label: playByButtons, url: chat }] : [])];
}

export const joinLink = (context: ChatContext, game: string): Promise<string> =>
  context.startLink(joinToken(game, context.state.chat.id));

/** For someone who has asked to join, and whom the bot cannot write to yet. */
export async function reachButton(context: ChatContext, game: string): Promise<Button> {
  const { account, lobby } = context.words.chat;
  const friendLink = await context.app.friendLink?.(context.settings);
  return {
    label: friendLink ? account.addFriend : lobby.openChat,
    tone: "green",
    url: friendLink ?? (await joinLink(context, game)),
  };
}

function actRows({ words }: ChatContext, view: View): Button[][] {
  const { more, group } = words.chat;
  const nudge = waitedFor(view).length > 0 ? [{ label: group.nudge, press: slashFor(view.id, "nudge") }] : [];
  const talk = [
    { label: group.say, press: "/say" },
    { label: more.claim, press: slashFor(view.id, "claim") },
  ];
  return [...voteRows(view, words), [...talk, ...nudge]];
}

/** The card, with what can be done from it. */
export async function withActions(context: ChatContext, card: Panel, view: View, { extra }: Report): Promise<Panel> {
  const { words } = context;
  if (view.phase === "over") return card;
  const quota = await context.quotaLines();
  if (view.phase === "lobby") {
    const reach = extra === "reach" ? [[await reachButton(context, view.id)]] : [];
    return { ...card, sections: [...card.sections, quota], rows: [...reach, ...card.rows] };
  }
  const another = extra === "another" ? [[{ label: words.chat.group.another, press: slashFor(view.id, "new") }]] : [];
  return {
    ...card,
    sections: [...card.sections, ...voteSections(view, words), quota],
    rows: [...card.rows, ...actRows(context, view), ...another],
    call: await callOf(context, view, extra === "call"),
  };
}
