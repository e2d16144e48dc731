// What a chat or a mail teaches beyond the page's own words. Only `role` may say anything of the reader's own role.

import type { PromptKind } from "../../protocol/actions.ts";
import type { Tryal } from "../../protocol/cards.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { list } from "./grammar.ts";
import { hunches } from "./hunches.ts";
import { names } from "./names.ts";

interface Concept {
  name: string;
  /** What else people call it, parted by `|`. */
  also: string;
  line: string;
}

const concept = (name: string, also: string, line: string): Concept => ({ name, also, line });

/** The terms that are no card, character, table option or chapter of the rules. */
const concepts = {
  tryal: concept(
    "Tryals",
    "tryal|trial|trials|face-down cards",
    "Your Tryals are your row of face-down cards. They are both your secret and your lives: when the last is turned up, you die.",
  ),
  town: concept("The town", "townsperson|townspeople|villager|villagers", "Everyone who has never held a Witch card."),
  gavel: concept(
    "The gavel",
    "hammer|protect",
    "Each Night the Constable gives the gavel to another player, whom the witches then cannot kill. Everyone sees who has it, and nobody sees who gave it.",
  ),
  confession: concept(
    "Confession",
    "confess|confessing",
    "To confess is to turn up one of your own Tryals before the Night’s victim is named. The witches then cannot kill you that Night. It does not mean that you are a witch, but confessing a Witch card or your last Tryal kills you.",
  ),
  hunch: concept("A hunch", "hunches", `${hunches.howToType} ${hunches.scoring}`),
  points: concept(
    "Points",
    "red bar",
    "Red cards add points to the player whom they lie in front of. Whoever brings someone to 7 turns up one of that player’s Tryals, and the points start again at 0.",
  ),
  deck: concept(
    "The deck",
    "draw pile",
    "The cards still to be drawn. Night and Conspiracy are among them, so each draw brings the Night closer.",
  ),
  discards: concept(
    "The discard pile",
    "discard|discards",
    "Used cards go here, face up. After a Night they are shuffled into a new deck.",
  ),
  lastWords: concept(
    "Last words",
    "final words",
    `Whoever dies may say ${LIMITS.lastWords} words to the living, and after that nothing.`,
  ),
  graveyard: concept(
    "The graveyard",
    "cemetery",
    "The chat of the dead, which the living cannot read. The dead still win or lose with their team.",
  ),
  whisper: concept(
    "Whisper",
    "whispers|whispering|witches' news",
    "At Dawn and at Night the witches talk by whispering. Anyone may try, so that trying gives nothing away, but only a witch is heard, and only by witches who ask for their news.",
  ),
  claim: concept(
    "A claim",
    "claims",
    "A statement to the whole table: whom you suspect or trust, that you are the Constable, or which Tryal you gave or got. You may lie. The lies are shown when the game is over.",
  ),
  standingOrder: concept(
    "A standing order",
    "standing orders|plan next turn",
    "Your next turn, settled ahead so that nobody waits for you. Only you know of it, and it is dropped if you are accused. Plays are also dropped by any card on you, or a change in your Tryals.",
  ),
  crier: concept(
    "The Town Crier",
    "crier",
    "That is me. I deal the cards, keep the secrets and tell the table what has happened.",
  ),
  moderator: concept("The moderator", "moderators", "A host who does not play, and sees only what everyone sees."),
};

/** Each is the same for every role. */
const questions: Partial<Record<PromptKind, string[]>> = {
  character: ["Your character is a power that everyone can see. It says nothing about your team."],
  dawn: [
    "The Black Cat’s holder plays first, and has a Tryal turned up at each Conspiracy.",
    "The witches choose who gets it. If you are no witch, your answer is only a guess, so name anyone.",
  ],
  turn: [
    "Either draw two cards, or play as many as you like on other players.",
    "Red cards add points. Bring someone to 7, and you turn up one of their Tryals, and their points start again. That is how the Witch cards are found.",
  ],
  reveal: ["A player dies if the Tryal that is turned up is a Witch card, or their last."],
  night: [
    "Tonight the witches pick a victim. You are asked too, or the witches would be the only ones seen answering. If you are no witch, name whom you suspect: it harms nobody.",
    "Confessing turns up one of your own Tryals, and saves you tonight.",
  ],
  confession: [
    "The witches have picked their victim. Confessing turns up one of your own Tryals for all to see. It does not make you a witch, but it leaves you one Tryal closer to death.",
  ],
};

export const teaching = {
  concepts,
  questions,
  gavelTonight: "The gavel saves its holder tonight. Only the choice of whoever has the Constable card counts.",
  title: "How to play",
  primer: {
    teams: (witchCards: number | null): string =>
      `🃏 Everyone has a row of face-down Tryal cards, and among them ${witchCards === 1 ? "is one Witch card" : `are ${witchCards ?? "the"} Witch cards`}. Whoever has ever held one is a witch. The rest are the town.`,
    goals: "🏆 The town wins by turning up every Witch card, and the witches by killing or converting all the others.",
    ghostGoals:
      "🏆 The town wins by turning up the Witch card, which a ghost may hold. The witches win when any seat’s last Tryal is turned up, or every player is a witch.",
    turn: "⚖️ On your turn, draw two cards or play cards on others. Red cards add points, and 7 points turn up a Tryal. You die if it is a Witch card, or your last.",
    black:
      "🌙 Two cards in the deck act when drawn: at Night the witches strike, and a Conspiracy passes Tryals on, which can make a new witch.",
  },
  askMe: "Ask me about any card, character or word: “what does Alibi do?”, or /rules alibi.",
  unknown: "I know no card, character or term by that name.",
  fullRules: "All the rules",
  colour: (colour: string, meaning: string): string => `${colour} card. ${meaning}`,
  playedBy: (name: string): string => `At this table: ${name}.`,
  /** For everyone alike. */
  look: {
    started: "🔒 Your Tryals are dealt. Tap My role, where nobody can see, for your team, your goal and your power.",
    conspiracy:
      "🔒 Everyone has a new Tryal, and anyone may have become a witch. Tap My role, where nobody can see, for what you gave and got.",
  },
  powers: "✨ Each player has a character, whose power is no secret:",
  lookInPrivate: "🔒 Everyone: tap My role in your private chat with me, where nobody can see.",
  role: {
    converted:
      "🧙 You have become a witch! A Witch card came to you in the Conspiracy, and you win with the witches now.",
    witchesVote: "You vote together: the most votes win, and a tie is drawn by lot.",
    meetAtNight: "You will learn who the other witches are at the next Night.",
    goal: (goal: string): string => `Your goal: ${goal}`,
    stillWitch: "You hold no Witch card, but you stay a witch for good.",
    constable: "You are the Constable: each Night, your gavel saves the player whom you give it to.",
    ballot: (question: string, verdict: string): string => `${question}: ${verdict}.`,
    tryals: (tryals: Tryal[]): string =>
      `Your face-down Tryals: ${tryals.map((tryal, place) => `${place + 1}. ${names.tryal[tryal]}`).join(", ") || "none"}.`,
    allies: (allies: string[]): string => `Your known allies: ${list(allies)}.`,
    passed: (got: Tryal, from: string, gave: Tryal, to: string): string =>
      `In the last Conspiracy you took “${names.tryal[got]}” from ${from}, and ${to} took “${names.tryal[gave]}” from you.`,
    shuffled: (got: Tryal, gave: Tryal): string =>
      `In the last Conspiracy you gave “${names.tryal[gave]}” and got “${names.tryal[got]}”.`,
    character: (name: string, power: string): string => `Your character is ${name}. ${power}`,
    peek: (name: string, tryal: Tryal, stale: boolean): string =>
      `${name} ${stale ? "had, before a Conspiracy," : "has"} ${names.tryal[tryal]}.`,
  },
};
export type TeachingText = typeof teaching;
export type ConceptId = keyof typeof concepts;
