import type { PromptKind } from "../../protocol/actions.ts";
import type { Card } from "../../protocol/cards.ts";
import { dock } from "./dock.ts";
import { cardList } from "./grammar.ts";
import { hunches } from "./hunches.ts";

/** In a secret phase every role gets these same words. */
const asked: Record<PromptKind, { headline: string; detail: string }> = {
  turn: { headline: "It is your turn", detail: "Draw two cards, or play from your hand." },
  reveal: { headline: "Pick a card to turn up", detail: "The table waits for your choice." },
  arrange: { headline: "The deck is in your hands", detail: "Open the game to put it in the order you like." },
  character: { headline: "Choose your character", detail: "Two are on offer, and you keep one." },
  dawn: {
    headline: "Dawn breaks",
    detail: "Who gets the Black Cat? Everyone answers, so that answering gives nothing away.",
  },
  night: {
    headline: "Night has fallen",
    detail: "Who dies, and who gets the gavel? Everyone answers, so that answering gives nothing away.",
  },
  confession: { headline: "Will you confess?", detail: "All answers stay sealed until the last is in." },
};

export const reminders = {
  subject: (title: string): string => `Witch Hunt: ${title}`,
  asked,
  dropped: dock.dropped,
  briefSteps: dock.briefSteps,
  finishTurn: { headline: "Your turn is not over", detail: "Carry on, or end it." },
  hurry: (headline: string): string => `Time is short. ${headline}`,
  news: {
    offered: {
      headline: "Your seat may go to someone else",
      detail: "The table is asked to hand it over. If you did not ask for that, open the game and refuse.",
    },
    "handed-over": {
      headline: "Your seat has been handed over",
      detail:
        "The table gave it to a newcomer, or to a browser that asked for it. This is the last you hear of this game here.",
    },
    newcomer: {
      headline: "Your seat has been opened somewhere new",
      detail: "can now see your cards and play. If that is not you, open the game and end it under Your devices.",
    },
    closed: {
      headline: "The other ways into your seat are closed",
      detail:
        "Earlier links no longer work, nor do replies to earlier mails. If this was not you, open the game and sign in.",
    },
    erasing: {
      headline: "Your game is about to be deleted",
      detail: "It has lain still for a long time. To keep it, play on or say something in town.",
    },
    awaited: {
      headline: "The table is voting to let a bot play for you",
      detail: "Half of your time has gone. Make your move before the vote passes, and it is dropped.",
    },
    paused: { headline: "The game is paused", detail: "Its clocks stand still until the table goes on." },
    resumed: { headline: "The game goes on", detail: "The pause is over, and the clocks are running again." },
    over: { headline: "The game is over", detail: "Every secret is on the table now. Come and see who was what." },
    moment: { headline: "News from the living", detail: hunches.asksAgain },
    died: { headline: "You have died", detail: "You may leave three last words. After that, the graveyard is open." },
    replaced: {
      headline: "A bot now plays your seat",
      detail: "Your time ran out. The seat is still yours: open the game to take it back.",
    },
    outvoted: {
      headline: "A bot now plays your seat",
      detail: "The table voted not to wait. The seat is still yours: open the game to take it back.",
    },
    missed: { headline: "You missed your turn", detail: "Your time ran out, and the game went on." },
    slept: {
      headline: "The game has fallen asleep",
      detail: "Nobody has played for two rounds. Any of you can wake it.",
    },
    rematch: {
      headline: "You are invited to a rematch",
      detail: "Open the game to take your place at the next table.",
    },
    started: { headline: "The game has begun", detail: "Your cards are dealt. Look at them where nobody can see." },
    mentioned: { headline: "They are talking about you", detail: "You were mentioned in town." },
  },
  voteHeadline: "The table wants your vote",
  passesUnopposed: "It passes unless someone refuses.",
  variants: {
    peek: "Draw two cards, play from your hand, or peek at a ghost’s Tryal.",
    ghostNight: "Who loses two Tryals, and who gets the gavel? Everyone answers, so that answering gives nothing away.",
    openConfession: "At this table a confession shows at once, and cannot be taken back.",
    ownTryal: "It is one of your own, so choose with care.",
  },
  tableOptions: (names: string[]): string => `This table plays with: ${names.join(", ")}.`,
  ghost: "a ghost",
  reserve: (length: string): string => `After that, ${length} of your reserve.`,
  onReserve: "That is the last of your reserve.",
  invitation: {
    headline: (club: string): string => `A new game at ${club}`,
    detail: (host: string): string => `${host} has opened a table. Come and take a seat.`,
    why: "You asked to hear of this club’s games. You can turn that off on its page.",
  },
  timeLeft: (left: string, until: string | null): string => `You have ${left}${until ? `, until ${until}` : ""}.`,
  hand: "Your hand",
  handCards: (hand: Card[]): string => cardList(hand) || "No cards",
  table: "At the table",
  seatState: (faceDown: number, points: number, limit: number): string =>
    `${faceDown} face down, ${points}/${limit} points`,
  mentions: "Said about you",
  replies: "To play from your inbox, reply with one of these",
  open: "Open the game",
  whyMailed: "You get this because you asked for reminders at this address.",
  byBrowser: (label: string, deed: string): string => `${label.charAt(0).toUpperCase()}${label.slice(1)} ${deed}`,
  stranger: {
    subject: "A reply came from another address",
    wrote: (sender: string, text: string): string => `${sender} replied for your seat: “${text}”`,
    question:
      "Nothing has been played. If that address is yours, reply “yes” within a day, or open the button in the browser where you play, and its replies will count in this game. Otherwise do nothing.",
    button: "That address is mine",
  },
  unsubscribe: "Stop all reminders to this address",
  channelReady: "Witch Hunt will post this table’s public news here.",
  someBrowser: "an unknown browser or app",
  confirm: {
    subject: "Confirm your address for Witch Hunt",
    headline: "Shall we remind you here?",
    detail: "Someone asked for reminders of their Witch Hunt games at this address. If that was you, confirm it.",
    button: "Confirm this address",
    notYou: "If it was not you, do nothing. No reminder will come.",
  },
  signIn: {
    subject: "Your Witch Hunt games",
    headline: "Bring your games to this device",
    detail: (browser: string, life: string): string =>
      `This link was asked for in ${browser}. It works only there, once, for ${life}.`,
    button: "Sign in",
    notYou: "If you did not ask for it, do nothing. Nobody gets in without it.",
  },
  stopped: {
    subject: "Your Witch Hunt reminders have stopped",
    headline: "This is our last mail",
    detail:
      "Someone used the link at the foot of a reminder to stop them. If that was not you, sign in to start them again.",
    button: "Start them again",
    notYou: "If it was you, do nothing. Your seats stay yours.",
  },
  pages: {
    confirmPage: {
      headline: "Confirm your address",
      detail: "Press the button only if you asked for reminders yourself.",
      button: "Yes, remind me here",
    },
    confirm: {
      headline: "Your address is confirmed",
      detail: "We will write when you are needed. You can close this page.",
    },
    acceptPage: {
      headline: "Is that address yours?",
      detail: "Its reply will be played, and it can play your seat for the rest of this game.",
      button: "Yes, it is mine",
    },
    accept: { headline: "That address can now reply", detail: "A mail will tell you what came of its reply." },
    acceptByReply: {
      headline: "Reply “yes” instead",
      detail:
        "This browser does not have the seat. Reply “yes” to that mail from the address that got it, or open its link in the browser where you play.",
    },
    unsubscribePage: {
      headline: "Stop the reminders?",
      detail: "None of your games will write to this address. Your seats stay yours.",
      button: "Stop all mail",
    },
    unsubscribe: {
      headline: "The reminders have stopped",
      detail: "One last mail says so, and how to start them again.",
    },
    failed: "That did not work",
    home: "Go to your games",
  },
};
export type RemindersText = typeof reminders;
