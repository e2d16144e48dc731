import type { Card, Character, Colour, Team, Tryal } from "../../protocol/cards.ts";
import type { Phase } from "../../protocol/table.ts";

export interface Names {
  game: string;
  card: Record<Card, string>;
  tryal: Record<Tryal, string>;
  character: Record<Character, string>;
  team: Record<Team, string>;
  colour: Record<Colour, string>;
  phase: Record<Phase, string>;
}

export const names: Names = {
  game: "Witch Hunt",
  card: {
    accusation: "Accusation",
    evidence: "Evidence",
    witness: "Witness",
    alibi: "Alibi",
    stocks: "Stocks",
    scapegoat: "Scapegoat",
    arson: "Arson",
    curse: "Curse",
    robbery: "Robbery",
    matchmaker: "Matchmaker",
    asylum: "Asylum",
    piety: "Piety",
    "black-cat": "Black Cat",
    conspiracy: "Conspiracy",
    night: "Night",
  },
  tryal: { "not-witch": "Not a Witch", witch: "Witch", constable: "Constable" },
  character: {
    "abigail-williams": "Abigail Williams",
    "ann-putnam": "Ann Putnam",
    "cotton-mather": "Cotton Mather",
    "george-burroughs": "George Burroughs",
    "giles-corey": "Giles Corey",
    "john-proctor": "John Proctor",
    "martha-corey": "Martha Corey",
    "mary-warren": "Mary Warren",
    "rebecca-nurse": "Rebecca Nurse",
    "samuel-parris": "Samuel Parris",
    "sarah-good": "Sarah Good",
    "thomas-danforth": "Thomas Danforth",
    tituba: "Tituba",
    "will-griggs": "Will Griggs",
    "william-phips": "William Phips",
  },
  team: { town: "Town", witches: "Witches" },
  colour: { red: "Red", green: "Green", blue: "Blue", black: "Black" },
  phase: {
    lobby: "Lobby",
    characters: "Characters",
    dawn: "Dawn",
    turn: "Day",
    night: "Night",
    confession: "Confession",
    over: "Game over",
  },
};
