import { list } from "./grammar.ts";

export const votes = {
  title: "Open votes",
  asks: (name: string, deed: string): string => `${name} asks to ${deed}`,
  tally: (agreed: string[], refused: string[], needed: number): string =>
    [
      agreed.length > 0 && `For: ${list(agreed)}.`,
      refused.length > 0 && `Against: ${list(refused)}.`,
      needed > 0 && `${needed} more must agree.`,
    ]
      .filter(Boolean)
      .join(" "),
  vetoUntil: (when: string): string => `The seat’s owner can refuse until ${when}.`,
  cheatWarning:
    "Whoever opens the link sees that seat’s secrets. There are no accounts, so a player here could open it in another browser and cheat. Agree only if you trust the table.",
  agree: "Agree",
  refuse: "Refuse",
  veto: "No, I am keeping my seat",
};
