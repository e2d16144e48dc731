// The numbers that set a bot's temper, tuned with scripts/simulate. Worth is counted in accusation points throughout.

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
    hoards: 1.4,
  },
  /** How often it opens a turn by naming a suspect. The same for both teams. */
  remarkChance: 0.2,
  town: {
    /** What a hand must be worth to give up a draw for it. */
    playFrom: 7,
    /** The same when the deck is nearly out: a hand dies with its owner, and a turn without a draw holds Night off. */
    playFromBeforeNight: 2,
    /** The share of the best suspect's odds below which a reveal does more harm than good. */
    suspectFloor: 0.35,
    /** How much less attractive a last Tryal is, since a miss kills a townsperson. */
    lastTryal: 0.8,
    /** The risk of being killed at which it confesses, with one Tryal to spare and with more. */
    confessNearlyOut: 0.35,
    confessFrom: 0.1,
  },
  witches: {
    /** Higher than the town's, because every reveal narrows the search and every draw brings Night closer. */
    playFrom: 11,
    /** The same for its green and blue cards alone, so that it does not sit by while an ally falls. */
    playTricksFrom: 6,
    /** What a green or blue card must gain if no townsperson would play it so. */
    trickExposure: 2,
    /** From 0, where it acts on what it knows, to 1, where it acts just as a townsperson would. */
    disguise: 0.3,
    /** How much it minds a reveal on an ally, and on top of that the chance of losing a Witch card. */
    shieldAlly: 0.8,
    shieldCard: 4,
    /** How much it wants a townsperson's last Tryal, where any other of theirs counts 0.5. */
    finishOff: 1.5,
    /** How often it confesses where a townsperson would, with a Witch card in its row and without. */
    holderConfesses: 0.7,
    formerHolderConfesses: 1,
    /** How likely a witch is to get the Black Cat at Dawn, where a townsperson counts 1. */
    catOnAlly: 0.25,
    /** Tituba brings Night forward once this few townspeople are left. */
    hastenNightAt: 2,
  },
};

export type Style = typeof STYLE;
