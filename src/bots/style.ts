// The numbers that set how a bot plays, tuned with scripts/simulate. Worth is counted in accusation points throughout.
// What it reads into the play of others is in record/belief.
import type { Table } from "../protocol/table.ts";

export const STYLE = {
  /** What a hand must be worth to give up a draw for it. */
  playFrom: 7,
  /** The same when Night is near: a hand dies with its owner, and a turn without a draw holds Night off. */
  playFromBeforeNight: 2,
  /** How much likelier a claim that it knows to be false is from a witch. */
  caughtLying: 15,
  /** How often it peeks instead of drawing, when a ghost is among its suspects. */
  peeks: 0.3,
  /** How much likelier a victim is for each Tryal that they lack. */
  frailty: 1,
  town: {
    /** The share of the best suspect's odds below which a reveal does more harm than good. */
    suspectFloor: 0.35,
    /** What a last Tryal is worth if it proves a townsperson's, where a witch's counts 1. */
    lastTryal: 0.65,
    /** The risk of being the victim at which it confesses, with one Tryal to spare and with more. */
    confessNearlyOut: 0.35,
    confessFrom: 0.1,
  },
  witches: {
    /** How much more than a townsperson it wants of a hand while Night is far. Any more, and its idle turns would give it away. */
    patience: 1,
    /** What its green and blue cards alone must be worth, so that it does not sit by while an ally falls. */
    playTricksFrom: 6,
    /** What a green or blue card must gain if no townsperson would play it so. */
    trickExposure: 3.5,
    /** From 0, where it acts on what it knows, to 1, where it acts just as a townsperson would. */
    disguise: 0.3,
    /** How much it minds a reveal on an ally, and on top of that the chance of losing a Witch card. */
    shieldAlly: 0.8,
    shieldCard: 6,
    /** How much it wants a townsperson's last Tryal, and any other of theirs. */
    finishOff: 1.3,
    wearDown: 0.8,
    /** How often cards that force no reveal go on an ally, and the points at which it stops. */
    feints: 0.9,
    feintUpTo: 3,
    /** How often it has the witches pick itself, when it holds a Witch card and can survive it. */
    picksItself: 0.6,
    /** How likely a victim is who will probably confess, where any other counts 1. */
    victimConfesses: 0.003,
    /** How often it confesses where a townsperson would, with a Witch card in its row. */
    holderConfesses: 0.3,
    /** How likely a witch is to get the Black Cat at Dawn, where a townsperson counts 1. */
    catOnAlly: 1,
    /** Tituba brings Night forward once this few townspeople are left. */
    hastenNightAt: 2,
  },
};

export type Style = typeof STYLE;

/** Among ghosts, any seat's last Tryal loses the town the game, and a Night only wounds. */
export const GHOST_STYLE: Style = {
  ...STYLE,
  frailty: 3,
  town: { ...STYLE.town, lastTryal: -0.5, confessFrom: 0.6 },
  witches: { ...STYLE.witches, finishOff: 10 },
};

export const styleAt = ({ seats }: Table): Style => (seats.some(({ ghost }) => ghost) ? GHOST_STYLE : STYLE);
