// For a browser that has no seat, and for the one that lets it in.

export const onlooker = {
  watching: "You are watching this game.",
  unseated: {
    removed: "The host removed you from the lobby.",
    "handed-over": "The table handed your seat over.",
    "signed-out": "This browser has been signed out of your seat.",
  },
  ownGame: "Start your own",
  moderating: "You are the moderator.",
};

export const takeover = {
  title: "A seat is waiting for you",
  lead: "A player has left this game, and the others are offering you the seat.",
  warning: "You take over its cards and its team, witch or not. The table will be told that you have arrived.",
  accept: "Take the seat",
  watch: "Just watch",
  taken: "The seat is yours",
  goneTitle: "This offer is closed",
  gone: "Someone has taken the seat, its owner has come back, or the link has run out.",
};

export const arrival = {
  title: "Open your seat here",
  asking:
    "Go back to the device or chat that gave you this link, check that it shows this code, and let this browser in.",
  lapsed: "The code no longer works. Get a new link from the device or chat that has your seat.",
  watch: "Just watch",
};

export const mySeat = {
  title: "This is my seat",
  waiting: "Waiting for the table…",
  codeTitle: "I joined in another browser",
  codeLead: "For example inside LINE. If you can still open it, this is the quickest way.",
  showCode: "Show a code",
  codeSteps: (inLobby: boolean): string =>
    `Open the game where you joined, tap “Your devices”${inLobby ? "" : " in the menu"}, and type this code. Then come back here.`,
  lostTitle: "I cannot open that browser",
  byChat:
    "If you play in LINE or Telegram, tap “Open the table” in your chat with the bot. During a game it is under “More”.",
  tableLead:
    "Or else the other players can hand your seat to this browser. Everyone is told, and the seat’s owner can refuse.",
  whose: "Who are you?",
  askTable: "Ask the table",
  asked: (name: string): string => `The table is voting on ${name}’s seat. If they agree, it opens here by itself.`,
  notBefore: (when: string): string => `Its owner can refuse until ${when}.`,
  refused: "The table did not hand the seat over.",
  askHost: "Or ask the host to remove your old seat, and join again.",
  lostHost:
    "That seat is the host’s, so nobody can remove it. The quickest way is to start a new game and send its link. Or join here under another name, ask to take over as host, and then remove your old seat.",
  lostModerator:
    "A moderator’s place cannot be handed over. The quickest way is to start a new game and send its link. Or a player here can ask to take over as host.",
  noModerator: "A moderator’s place cannot be handed over. The players can go on without you, and vote for a new host.",
  otherLead:
    "Or else the other person can hand your seat to this browser, if it gets no reminders. Its owner has 24 hours to refuse.",
  askInstead: "Ask for this seat instead",
  withdraw: "Withdraw my request",
  askedByAnother: "Another browser has asked for that seat. If it was not you, have a player refuse, and then ask.",
  oneToAsk:
    "With only one other person here, they can let you in once your seat has missed a turn, and only if it gets no reminders. If it does, get back in by those. Or give this game up, and start another.",
  nobodyToAsk:
    "Nobody else is here to vote. If the seat gets reminders, get back in by those. Otherwise start a new game.",
  over: "The game is over, so there is no seat to hand over. You can see all of it, and join the next one.",
};
