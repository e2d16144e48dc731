import { MAX_PLAYERS, MIN_PLAYERS } from "../../protocol/cards.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { ErrorsText } from "../errors.ts";
import { time } from "./time.ts";

export const errors: ErrorsText = {
  "rate-limited": ({ retryAfter = 10 }) => `That was too much at once. Try again in ${time.duration(retryAfter)}.`,
  "too-many-messages": "You have sent too many messages here for now.",
  "too-many-sockets": "This game is open in too many places. Close a tab or two.",
  "daily-limit": ({ retryAfter = 3600 }) =>
    `That has been done too often today. Try again in ${time.duration(retryAfter)}.`,
  "too-large": "That is too long to send.",
  "no-such-game": "There is no game at this link. Check that you have all of it.",
  "no-such-route": "The server does not know that request. Reload the page.",
  "wrong-token": ({ gone }) => {
    if (gone === "removed") return "The host removed you from this game.";
    return gone === "handed-over"
      ? "The table handed your seat over."
      : "This browser no longer holds a seat in this game.";
  },
  "token-needed": "You need a seat in this game to do that.",
  "link-invalid": "This link does not work, or no longer does. Ask for a new one.",
  "link-expired": "This link has expired. Ask for a new one.",
  malformed: "The server could not read that. Check what you entered.",
  "name-empty": "Enter a name.",
  "title-too-long": `A title can have up to ${LIMITS.titleGraphemes} characters.`,
  "name-too-long": `A name can have up to ${LIMITS.nameGraphemes} characters.`,
  "message-empty": "Write something first.",
  "message-too-long": `A message can have up to ${LIMITS.messageGraphemes} characters.`,
  closed: "This server is kept for its host’s friends: ask them for their club’s link. The lesson is open to all.",
  "wrong-origin": "That request came from another site, so it was refused.",
  "moderator-only": "Only the moderator can do that.",
  "host-only": "Only the host can do that.",
  "seat-only": "Only a player with a seat can do that.",
  "not-your-channel": "You cannot write in this chat.",
  silenced: "Your seat has been silenced. You can still play and make claims, and ask the table to vote on it.",
  "no-vote": "You have no vote on this.",
  "not-your-prompt": "The game has moved on, and that question is closed.",
  "already-started": "The game has already begun.",
  "not-started": "The game has not begun yet.",
  "not-over": "That has to wait until the game is over.",
  "game-over": "The game is over.",
  paused: "The game is paused.",
  "lobby-changed": "Someone has just joined or left. Check the seats, then start again.",
  "already-seated": "This browser already has a seat in this game.",
  "channel-closed": "This chat is closed for now.",
  "no-such-motion": "That vote has closed.",
  "wrong-moment": "That cannot be done right now.",
  "not-offered": ({ count }) => `The rules do not allow ${count ? `play number ${count}` : "that move"} now.`,
  "table-full": `The table is full: it seats ${MAX_PLAYERS}.`,
  "name-taken": ({ name }) =>
    name ? `That looks too much like “${name}”, who is already here. Pick another name.` : "That name is taken.",
  "too-few-players": `A game needs ${MIN_PLAYERS} players. Invite friends or add bots.`,
  "seat-has-contact":
    "That seat gets reminders, or has an address that can sign in. Get back in that way, or start a new game.",
  "too-few-voters": "That needs at least two active people to agree.",
  "no-such-seat": "That seat is no longer there.",
  "wrong-code": "No browser is showing that code. Check it, or get a new one.",
  "options-clash": "These table options do not go together, or not with this many players.",
  "seat-in-use": "Someone is still playing that seat.",
  "too-many-words": ({ count }) =>
    `Last words are ${LIMITS.lastWords} words at most${count ? `, and you wrote ${count}` : ""}.`,
  "word-too-long": `A word can have up to ${LIMITS.lastWordGraphemes} characters.`,
  "impossible-position": "No real game could reach that position.",
  "setting-fixed": "That setting cannot be changed once the game is created.",
  "too-many-mails": ({ retryAfter = 3600 }) =>
    `Too many mails have been asked for. Look for one in your inbox, or try again in ${time.duration(retryAfter)}.`,
  "no-such-club": "There is no club at this link. Check that you have all of it.",
  "founder-only": "Only the club’s founder can do that.",
  "no-such-row": "That row is no longer in the standings.",
  "rows-met": "Those two sat in the same game, so they cannot be one person.",
  "too-many-lobbies": "This club has too many games waiting to start. Join one of those.",
  "club-full": "This club has no room for more. Start a new one.",
  "already-in-club": "This game already belongs to a club.",
  "not-removable": "That is how this seat’s owner gets back, so it cannot be ended from here.",
  "other-browser": "This link works only in the browser that asked for it.",
  "mail-off": "This server does not send mail.",
  "unknown-service": "That is not the HTTPS address of a service that this game can send to.",
  internal: "Something went wrong on the server. Try again in a moment.",
  "chat-app-down": "That chat app is not answering. Try again in a moment.",
  "newer-format": "This game was saved by a newer version. Ask whoever runs the server to update it.",
};
