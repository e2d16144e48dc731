// How an account comes by a seat, and how it lets go of one.
import { Refusal } from "../../base/refusal.ts";
import { hashOf } from "../../base/signing.ts";
import type { Delivery, Profile } from "../../channels/chat/app.ts";
import { conversationAt } from "../../channels/chat/apps.ts";
import { clipped } from "../../channels/chat/panel.ts";
import { addContact, removeContact } from "../../person/contacts.ts";
import { giveSeat, leaveSeat } from "../../person/games.ts";
import { MAX_PLAYERS } from "../../protocol/cards.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { View } from "../../protocol/view.ts";
import { openGame } from "../opening.ts";
import type { Talk } from "../talk.ts";
import { linkHolder } from "../tokens.ts";
import type { Screen } from "./intent.ts";
import { gamesScreen, homeScreen, lookAtOwn, personOf } from "./screens.ts";

export async function profileFor({ app, settings, state }: Talk, { profile }: Delivery): Promise<Profile | null> {
  return profile ?? (await app.profileOf?.(settings, state.chat, state.chat.id).catch(() => null)) ?? null;
}

/** From now on, the account's games send their reminders here. */
export async function becomeReachable(talk: Talk): Promise<void> {
  const { chat, account } = talk.state;
  await addContact(
    talk.env,
    personOf(talk),
    { channel: chat.app, address: chat.id, details: {} },
    talk.words.language,
    null,
  );
  account.status = "linked";
}

function forgetLink({ state: { account } }: Talk, game: string): void {
  account.linkedGames = account.linkedGames.filter((other) => other !== game);
}

export async function unlinkSeat(talk: Talk, game: string): Promise<void> {
  await leaveSeat(talk.env, personOf(talk), game);
  forgetLink(talk, game);
}

/** A seat that was taken from here has no other owner, so it waits for the account's return. */
export async function stop(talk: Talk): Promise<void> {
  const { chat, account } = talk.state;
  await removeContact(talk.env, personOf(talk), chat.app);
  for (const game of account.linkedGames) await unlinkSeat(talk, game);
  Object.assign(account, { status: "stopped", keyboards: [], awaited: null, reminder: null });
}

/** The game, with a word of welcome. Who is not the bot's friend is asked to become one. */
async function welcome(talk: Talk, game: string, note: string): Promise<Screen> {
  const { app, settings, state, words } = talk;
  const url = state.account.isFriend ? undefined : await app.friendLink?.(settings);
  const screen = await homeScreen(talk, game, url ? [note, words.chat.account.befriend] : [note]);
  if (url) screen.panel?.rows.unshift([{ label: words.chat.account.addFriend, tone: "green", url }]);
  return screen;
}

/** Two friends may well have one name in the app, so a number is added where it is needed. */
async function takeSeat(
  talk: Talk,
  game: string,
  wanted: string,
  mayNumber: boolean,
): Promise<{ name: string; token: string }> {
  const { chat } = talk.state;
  const requestId = hashOf(`${talk.settings.token}/${chat.id}/${game}`);
  const base = mayNumber ? clipped(wanted.trim(), LIMITS.nameGraphemes - 3) : wanted;
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${base} ${number}` : base;
    try {
      return { name, token: (await talk.game(game, null).call("join", { name, requestId })).token };
    } catch (error) {
      const code = error instanceof Refusal && number <= MAX_PLAYERS + 1 && error.error.code;
      if (code === "name-empty") return takeSeat(talk, game, talk.words.chat.account.name, true);
      if (code !== "name-taken" || !mayNumber) throw error;
    }
  }
}

export async function join(
  talk: Talk,
  delivery: Delivery,
  game: string,
  group: string | null,
  name?: string,
): Promise<Screen> {
  const { env, state } = talk;
  const seated = await lookAtOwn(talk, game);
  await becomeReachable(talk);
  if (!seated) {
    const { token } = await takeSeat(
      talk,
      game,
      name ?? (await profileFor(talk, delivery))?.name ?? "",
      name === undefined,
    );
    await giveSeat(env, personOf(talk), game, { token });
    // The account may have been linked to another seat here. Undoing that link must not cost it this one.
    forgetLink(talk, game);
  }
  const own = (await lookAtOwn(talk, game))?.view.you?.name ?? "";
  if (group) {
    const language = await conversationAt(env, state.chat.app, group).seated(game, { user: state.chat.id, name: own });
    state.language ??= language;
  }
  const { account } = talk.words.chat;
  return welcome(talk, game, seated ? account.alreadyJoined : account.joined(own));
}

export const openOwnGame = async (talk: Talk, delivery: Delivery): Promise<Screen> =>
  join(talk, delivery, await openGame(talk, null, null), null);

export async function rematch(talk: Talk, delivery: Delivery, view: View): Promise<Screen> {
  if (view.rematch && (await lookAtOwn(talk, view.rematch))) return homeScreen(talk, view.rematch);
  const { id, token } = await talk.game(view.id, talk.state.chat.id).rematch();
  // A link gives one seat and no other, so a linked account joins as a newcomer does.
  if (!token) return join(talk, delivery, id, null, view.you?.name);
  await giveSeat(talk.env, personOf(talk), id, { token });
  return homeScreen(talk, id);
}

/** A link that is refused is not used up, so its owner can still open it from the right account. */
export async function link(talk: Talk, token: string): Promise<Screen> {
  const { env, state } = talk;
  const holder = linkHolder(env, state.chat.app, token);
  const offered = await holder.pendingLink();
  if (offered && (await lookAtOwn(talk, offered.game)))
    return homeScreen(talk, offered.game, [talk.words.chat.account.linkRefused]);
  const pending = offered && (await holder.takeLink());
  if (!pending) return gamesScreen(talk, [talk.words.chat.account.linkUsed]);

  const { game, seat, language } = pending;
  state.language = language ?? state.language;
  const opened = await talk.game(game, null).call("openLink", { link: seat });
  await becomeReachable(talk);
  await giveSeat(env, personOf(talk), game, { token: opened.token });
  state.account.linkedGames = [...state.account.linkedGames, game].slice(-LIMITS.gamesPerPerson);
  const { linked, undo } = talk.words.chat.account;
  const screen = await welcome(talk, game, linked((await lookAtOwn(talk, game))?.view.you?.name ?? ""));
  screen.panel?.rows.push([{ label: undo, tone: "red", press: { type: "unlink" } }]);
  return screen;
}
