import type { Forecast } from "../../protocol/actions.ts";
import type { Card, Character, Colour, Tryal } from "../../protocol/cards.ts";

/** What each card does. Their names are in names.ts. */
export interface CardsText {
  card: Record<Card, string>;
  tryal: Record<Tryal, string>;
  character: Record<Character, string>;
  colour: Record<Colour, string>;
  /** In place of a card's effect, where a forecast says that it will not have it. */
  twist: Record<NonNullable<Forecast["twist"]>, string>;
}

export const cards: CardsText = {
  card: {
    accusation: "Adds 1 point. Bring a player to 7 and you turn up one of their Tryals.",
    evidence: "Adds 3 points. Bring a player to 7 and you turn up one of their Tryals.",
    witness: "Adds 7 points, which is usually enough by itself to turn up a Tryal.",
    alibi: "Clears up to 3 points of red cards from another player. Only whole cards go.",
    stocks: "The player misses their next turn. Each further Stocks costs them another.",
    scapegoat: "Shifts everything that lies in front of one player onto another. Neither can be you.",
    arson: "Burns a player’s whole hand.",
    curse: "Destroys one blue card in front of a player. You choose which.",
    robbery: "Hands one player’s whole hand to another. Neither can be you.",
    matchmaker: "Two players with one each share a fate: if one dies, so does the other. Two on one player cancel out.",
    asylum: "The witches cannot kill this player at Night.",
    piety: "Nobody can play a red card on this player.",
    "black-cat": "When Conspiracy is drawn, one of this player’s Tryals is turned up first.",
    conspiracy:
      "Everyone takes a face-down Tryal, blind, from the player on their left. A Witch card makes a new witch.",
    night: "The witches pick a victim, the Constable guards someone, and anyone may confess to be safe.",
  },
  tryal: {
    "not-witch": "Harmless when turned up, unless it is your last: with no Tryal left face down, you die.",
    witch: "Hold this once and you are a witch for good. If it is turned up in your row, you die.",
    constable: "While this is face down in your row, you guard another player with the gavel each Night.",
  },
  character: {
    "abigail-williams": "When she forces a reveal, her own red cards are cleared too.",
    "ann-putnam": "Draws two cards just before each reveal that she forces, and plays on.",
    "cotton-mather": "Evidence counts only 1 point against him.",
    "george-burroughs": "His Tryals are turned up at 8 points, not 7.",
    "giles-corey": "If his turn’s draw is two Accusations, he shows them and draws one more card.",
    "john-proctor": "Inherits the hand and the blue cards of anyone who dies.",
    "martha-corey": "Borrows the ability of the living player on her right.",
    "mary-warren": "Matchmaker cannot kill her, and the Black Cat turns up none of her Tryals.",
    "rebecca-nurse": "Draws a card each time red cards or the Black Cat turn up someone else’s Tryal.",
    "samuel-parris": "Twice a game, he can take up to two discards, not black, in place of his draw.",
    "sarah-good": "Loses nothing to Arson or Robbery.",
    "thomas-danforth": "Needs one point fewer to force a reveal.",
    tituba: "Once a game, at the start of her turn, she can look through the deck and reorder it.",
    "will-griggs": "Can play an Alibi as a red card worth 7, which even Piety does not stop.",
    "william-phips": "Once a game, he can confess without turning up a Tryal.",
  },
  colour: {
    red: "Stays in front of a player and adds points.",
    green: "Acts once.",
    blue: "Stays in front of a player and keeps working.",
    black: "Happens the moment it is drawn.",
  },
  twist: {
    immune: "This player’s ability protects them from this card. It is still spent.",
    matchmakers: "Both Matchmakers would lie on one player, so both are discarded.",
    ghost: "A ghost holds no cards, so the robbed hand is discarded.",
  },
};
