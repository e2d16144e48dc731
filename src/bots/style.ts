// Every number that shapes a bot's play. Worth is counted in accusation points throughout.

export const STYLE = {
  /** Each is how much likelier the conduct is from a witch than from a townsperson in the same place. */
  clues: {
    accusesAlly: 0.3,
    accusesTown: 1.1,
    accusesLastTryal: 1.5,
    harmsAlly: 0.3,
    harmsTown: 1.3,
    helpsAlly: 3,
    helpsTown: 0.7,
    matchesTown: 2,
    catOnWitch: 0.3,
    nightPickOnWitch: 0.03,
    holderConfesses: 0.7,
    hastensNight: 8,
  },
  /** The same for both teams, so that nobody can be told by how they spend their turns. */
  pace: {
    /** What a hand must be worth to give up a draw for it. */
    playFrom: 6,
    /** The same when the deck is nearly out, because a hand dies with its owner. */
    playFromBeforeNight: 3,
    remarkChance: 0.2,
  },
  town: {
    /** The share of the best suspect's odds below which a reveal does more harm than good. */
    suspectFloor: 0.5,
    /** How much less attractive a last Tryal is, since a miss kills a townsperson. */
    lastTryal: 0.5,
    /** The risk of being killed at which it confesses, with one Tryal to spare and with more. */
    confessNearlyOut: 0.3,
    confessFrom: 0.3,
  },
  witches: {
    /** From 0, where it acts on what it knows, to 1, where it acts just as a townsperson would. */
    disguise: 0.5,
    /** How much it minds a reveal on an ally, and on top of that the chance of losing a Witch card. */
    shieldAlly: 0.5,
    shieldCard: 4,
    /** How much it wants a townsperson's last Tryal, where any other of theirs counts 0.5. */
    finishOff: 1.5,
    /** How often it confesses where a townsperson would, with a Witch card in its row and without. */
    holderConfesses: 0.7,
    formerHolderConfesses: 1,
    /** Tituba brings Night forward once this few townspeople are left. */
    hastenNightAt: 2,
  },
};

export type Style = typeof STYLE;
