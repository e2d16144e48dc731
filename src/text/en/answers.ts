// What the game writes back to a reply. Only `role` may name a Tryal or a team.
import type { PromptKind } from "../../protocol/actions.ts";
import type { Card, Team, Tryal } from "../../protocol/cards.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Caution } from "../../protocol/orders.ts";
import { cardList, list, plural } from "./grammar.ts";
import { names } from "./names.ts";

const notAsked: Record<PromptKind, string> = {
  character: "You are asked to pick one of your two characters.",
  dawn: "It is Dawn, and you are asked who gets the Black Cat.",
  turn: "It is your turn, and that is no way to take it. You must draw or play a card; you cannot pass.",
  arrange: "Tituba’s look at the deck cannot be played by mail. Open the game to use it.",
  reveal: "You are asked which Tryal to turn up.",
  night: "It is Night, and you are asked for your ballot.",
  confession: "You are asked whether you confess.",
};

const objections = {
  empty: "Your reply has no command in it. Write one above the quoted mail.",
  tooLong: "Your reply is too long to read. Put a line with just “--” under your command.",
  unreadable: (line: string): string =>
    `“${line}” is not a command. Start a chat message with “say”, and put “--” on a line above anything to be ignored.`,
  ambiguous: (line: string): string =>
    `“${line}” can be read in more than one way. Name players by seat, as in “#3”, and give each command its own line.`,
  who: (line: string, seats: string): string => `“${line}” does not name one of the players: ${seats}.`,
  whichTwo: (line: string, seats: string): string =>
    `“${line}” needs two players, from whom and to whom. The players are ${seats}.`,
  howMany: (line: string): string => `“${line}” needs a number of cards and a player, as in “2 accusations on #3”.`,
  belowSignature: (line: string): string =>
    `“${line}” reads as a command, but stands below a remark or signature. ` +
    "Keep your commands together, and put a line with just “--” under them.",
  moveInMessage: (move: string): string =>
    `“${move}” may be a move or part of your message. Put the move first, or the message in quotation marks.`,
  emptyMessage: "Your message is empty. Write it on the same line as its command.",
  twoAnswers: "Your reply gives two different answers to one question.",
  late: "Your reply came too late: the question in that mail has closed.",
  wrongMail: "That mail asked for no move. Reply to this one instead.",
  nothingAsked: "You are not being asked for a move. To leave a standing order, start with “next turn”.",
  over: "The game is over.",
  paused: "The game is paused, so no move can be made.",
  notAsked,
  drawOrPlay: "In one turn you either draw or play cards, never both.",
  notInHand: (card: Card, held: number, played: number): string =>
    held === 0
      ? `You have no ${names.card[card]} in your hand.`
      : `You played ${names.card[card]} ${played} times, but hold only ${held}.`,
  tooManyPlays: `A reply can play ${LIMITS.playsPerOrder} cards at most.`,
  onYourself: "You cannot play a card on yourself, or move cards to or from yourself.",
  sameTwice: "That card needs two different players.",
  dead: (name: string): string => `${name} is dead.`,
  piety: (name: string): string => `${name} has Piety, so no red card can be played on them.`,
  nothingToActOn: (card: Card, name: string): string => `${name} has nothing for ${names.card[card]} to act on.`,
  whichBlue: (name: string, blue: Card[]): string => `${name} has ${cardList(blue)}. Name the one to curse.`,
  noSuchBlue: (name: string, blue: Card): string => `${name} has no ${names.card[blue]}.`,
  notWill: "Only Will Griggs’s ability plays an Alibi as a Witness.",
  notParris: "You cannot take cards from the discard pile now.",
  notPhips: "You have no free confession.",
  takeAtMost: (count: number): string => `You can take ${plural(count, "card")} at most.`,
  notInDiscard: (card: Card): string => `The discard pile has no ${names.card[card]}, or too few, for you to take.`,
  wholeBallot: "A ballot needs both “kill” and “protect”, from everyone, whichever of them counts.",
  ownGavel: "You cannot give the gavel to yourself.",
  whichPlace: (count: number): string => `Say which card to turn up, by a number from 1 to ${count}.`,
  noSuchTryal: "Name the Tryal that you mean by its kind. Reply “role” to see which you hold.",
  lastTryal: "That is your last Tryal, and turning it up kills you. If you mean it, reply “confess last”.",
  emptyOrder: "A standing order is “next turn”, followed by “draw” or by cards to play.",
  turnIsNow: "It is your turn now. Take it first; “next turn …” can follow in the same reply.",
  noTurnToCome: "You have no turn to come, so you cannot leave an order.",
  noOffer: "There is no open vote on your seat.",
  noRole: "You have not been dealt a role.",
  noChat: "You cannot write in the chat now.",
  noLastWords: "You have no last words to say.",
  lastWordsFirst: "You have died. Reply “last words” with up to three words, or “no last words”.",
};
export type Objections = typeof objections;

const caution: Record<Caution, string> = {
  normal: "It is dropped if a card is played on you or your Tryals change.",
  careful: "It is dropped if a card is played on you, your Tryals change, or anyone is revealed or dies.",
  wary: "It is dropped if any card is played, your Tryals change, or anyone is revealed or dies.",
};

export const answers = {
  objections,
  /** One subject for every role, and for a receipt as for the role itself. */
  subject: "About your reply",
  refusedSubject: "Your reply changed nothing",
  refused: "Nothing in your reply was carried out.",
  lastAnswer: "That is many replies in a row. Further ones still count, but get no answer until the game moves on.",
  skipped: (line: string): string => `This was not read as a command: “${line}”`,
  vetoed: "You have vetoed the offer of your seat.",
  back: "Your seat is yours to play.",
  awake: "The game is awake.",
  said: (text: string): string => `You said: “${text}”`,
  silent: "You have left no last words.",
  character: (name: string): string => `Your pick is ${name}.`,
  dawn: (name: string): string => `Your answer is in: the Black Cat for ${name}.`,
  night: (kill: string, protect: string | null): string =>
    `Your ballot is in: kill ${kill}${protect === null ? "" : `, protect ${protect}`}.`,
  confession: (confesses: boolean): string => (confesses ? "You will confess." : "You will not confess."),
  changeable: "You can change this by replying again, until the phase closes.",
  dropped: (count: number): string => `${plural(count, "play")} of yours could no longer be made, and went unplayed.`,
  play: (card: Card, target: string, to: string | null): string =>
    to === null ? `${names.card[card]} on ${target}` : `${names.card[card]} from ${target} to ${to}`,
  order: (plays: string[], level: Caution): string =>
    `Your order for your next turn: ${plays.length > 0 ? list(plays) : "draw"}. ${caution[level]}`,
  orderDropped: "Your order for your next turn no longer fits the table, and was not kept.",
  orderCancelled: "You have no standing order now.",
  hand: (cards: Card[]): string => (cards.length > 0 ? `Your hand: ${cardList(cards)}.` : "Your hand is empty."),
  role: {
    /** Fills the preview that a lock screen shows. */
    cover:
      "You asked for this, and it is for your eyes alone. Make sure that nobody can see your screen before you " +
      "read on, and delete this mail afterwards if anyone else can open your inbox. Do not forward it, and do not " +
      "quote it to another player. What you asked for follows below.",
    team: (team: Team): string => `Your team: ${names.team[team]}.`,
    tryals: (tryals: Tryal[]): string =>
      `Your face-down Tryals: ${tryals.map((tryal, place) => `${place + 1}. ${names.tryal[tryal]}`).join(", ") || "none"}.`,
    allies: (allies: string[]): string => `Your known allies: ${list(allies) || "none"}.`,
  },
};
export type AnswersText = typeof answers;
