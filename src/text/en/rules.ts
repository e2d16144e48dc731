export interface Chapter {
  title: string;
  paragraphs: string[];
  /** In order, and shown numbered. */
  steps?: string[];
}

export interface Points {
  title: string;
  intro: string;
  points: [topic: string, text: string][];
}

const goal: Chapter = {
  title: "The goal",
  paragraphs: [
    "Salem, 1692. Each player has a row of face-down Tryal cards, and somewhere among them lie the Witch cards. Anyone who has ever held one is a witch for the rest of the game. All the others are the town.",
    "The town wins by turning every Witch card face up, even if a witch who passed a card on is still alive. The witches win once nobody else is left alive, whether they killed the town or converted it.",
  ],
};

const setup: Chapter = {
  title: "Setting up",
  paragraphs: [
    "Everyone gets their Tryals, three playing cards and, if the table uses them, a character that all can see. One player can be dealt both Witch cards. Conspiracy is shuffled into the deck, and Night lies at the very bottom.",
    "At Dawn the witches learn who they are and give the Black Cat to anyone, even one of themselves. That player starts, and play goes clockwise. Your left is the next living player; your right is the one before you.",
  ],
};

const turn: Chapter = {
  title: "Your turn",
  paragraphs: [
    "Do one of two things: draw two cards, or play as many cards as you like. Your hand has no limit. You never play a card on yourself.",
    "Red cards add points. When your card takes someone to 7, you turn up one of their Tryals and their red cards are cleared; spare points are lost. Your turn goes on, so you can do it again.",
    "A black card takes effect the moment it is drawn. It counts as one of your cards, and you draw the rest afterwards.",
  ],
};

const conspiracy: Chapter = {
  title: "Conspiracy",
  paragraphs: ["This is how witchcraft spreads."],
  steps: [
    "If someone has the Black Cat, whoever drew Conspiracy turns up one of that player’s Tryals. Their red cards stay.",
    "All the living take one face-down Tryal, blind, from the player on their left, and every row is shuffled.",
    "Take a Witch card and you are a witch. Lose one and you are still a witch. The Constable’s job goes with the card.",
  ],
};

const night: Chapter = {
  title: "Night",
  paragraphs: ["Night falls when the deck runs out, so watch its size."],
  steps: [
    "The witches meet and pick a living player to kill. They may pick one of their own.",
    "The Constable, who may be a witch too, gives the gavel to someone else. Everyone sees who has it.",
    "Anyone may confess by turning up one of their own Tryals.",
    "The victim is named, and dies unless they have the gavel, have Asylum, or confessed.",
    "The discards become a new deck with Night at the bottom, and the same player carries on. If Night came early, the deck stays as it is and Night goes under it.",
  ],
};

const death: Chapter = {
  title: "Death",
  paragraphs: [
    "You die when your Witch card or your last Tryal is turned up, when the witches kill you, or when your Matchmaker partner dies. Your cards are discarded, all your Tryals are turned up, and everyone learns whether you were a witch.",
    "You may say three last words. After that the living cannot hear you.",
    "When only two are left alive, blue cards leave the game. A blue card, Robbery or Scapegoat drawn from then on is put aside and replaced.",
  ],
};

const house: Points = {
  title: "House rulings",
  intro: "Where the table game is silent, or leaves it to the players, we decide it this way.",
  points: [
    ["Both sides win at once", "The town wins."],
    ["The dead and the converted", "You win or lose with the team that you ended on."],
    ["Alibi", "It removes as many points as whole cards allow, up to 3. Given a choice, Accusations go first."],
    [
      "No wasted cards",
      "A card needs something to act on: a red card that Alibi can remove, a blue card for Curse, any card in front for Scapegoat, a hand for Arson or Robbery.",
    ],
    [
      "Scapegoat",
      "Moving red cards counts as playing them, so it can force a reveal and set off abilities. Piety does not stop it.",
    ],
    [
      "Points with no card played",
      "If a change of ability leaves someone at their limit, nothing happens until the next red card.",
    ],
    ["A fatal confession", "Confessing a Witch card or your last Tryal kills you."],
    [
      "Who may confess",
      "It is settled when confession opens. If you die before your confession is turned up, it lapses.",
    ],
    ["Abilities", "One that can only help you is used for you. The dead have none."],
    [
      "Ann Putnam",
      "If she dies during her extra draw, the Tryal is picked at random. If her target dies, there is no reveal.",
    ],
    [
      "John Proctor",
      "When Martha has his ability too, they share the dead player’s cards at random, and John gets the first.",
    ],
    [
      "Martha Corey",
      "She has her own count of each limited ability. She inherits nothing from John himself, and as Mary’s neighbour she survives Mary’s death.",
    ],
    [
      "Mary Warren",
      "She can be given Matchmaker or the Black Cat. With the Cat she still starts, and her death still kills her partner.",
    ],
    [
      "The order of a reveal",
      "Ann draws; the Tryal is turned up; the red cards go, Abigail’s too; deaths follow; Rebecca draws. With two Rebeccas, they draw clockwise from whoever’s turn it is.",
    ],
    [
      "The order of a death",
      "Partners and abilities are noted; the Tryals are turned up; the cards go to John or the discards; a win is checked for; then the partner dies the same way. The rule for two players comes last.",
    ],
    [
      "Black cards",
      "One that is being carried out is in neither pile, so it cannot be drawn again meanwhile. Afterwards, whatever it interrupted goes on.",
    ],
  ],
};

const online: Points = {
  title: "Playing online",
  intro: "The server is the Town Crier. Nobody can close their eyes here, so a few things differ from the table.",
  points: [
    [
      "Everyone answers",
      "At Dawn and at Night every living player gets the same form. Only the witches’ pick and the Constable’s gavel count; the other answers are shown as guesses at the end. Nobody sees who has answered, and you can change your answer until the phase closes.",
    ],
    [
      "The witches’ vote",
      "While the form is open, witches see each other’s picks and share a chat. Most votes wins, and chance breaks a tie. A new witch meets the others at the next Night.",
    ],
    ["Sealed confessions", "Everyone decides in secret. They are then turned up clockwise, from whoever’s turn it is."],
    ["Conspiracy", "The server makes the blind picks, so nobody has to wait."],
    ["The graveyard", "The dead have a chat of their own. They learn no secrets until the game is over."],
    [
      "Running out of time",
      "Nobody dies or confesses for being late. A missed turn draws two cards, a missed reveal is picked at random, and a silent witch or Constable leaves it to chance. After two missed turns in a row a bot plays for you until you return.",
    ],
  ],
};

export const rules = {
  title: "Rules",
  lead: "A game of hidden roles for 4 to 12 players.",
  learn: "Learn by playing: 3 minutes",
  contents: "Contents",
  goal,
  setup,
  turn,
  conspiracy,
  night,
  death,
  house,
  online,
  cards: "Playing cards",
  characters: "Characters",
  copies: (count: number): string => (count === 1 ? "1 card" : `${count} cards`),
  deal: {
    caption: "The Tryals at each table, always with one Constable",
    players: "Players",
    each: "Tryals each",
    witches: "Witch cards",
  },
};
