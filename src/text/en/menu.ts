import type { QuietHours } from "../../protocol/settings.ts";

export const menu = {
  item: {
    notes: "My notes",
    rules: "Rules",
    reminders: "Reminders",
    clock: "Clock and pause",
    seats: "Seats and absence",
    share: "Share the game",
  },
  watchLink: "Anyone with this link can watch. It holds nobody’s seat and shows no secrets.",
  notesExplained: "Only you can read these, on any device where you open your seat. To mark a suspect, tap their seat.",
  saved: "Saved",
  saving: "Saving…",

  pace: (pace: string): string => `The pace: ${pace}.`,
  deadline: (when: string): string => `The open question closes at the latest at ${when}.`,
  quietHours: ({ from, to, timeZone }: QuietHours): string => `Clocks stand still from ${from} to ${to} (${timeZone}).`,
  reserve: (length: string, own: boolean): string =>
    `${own ? "You have" : "Each player began with"} ${length} in reserve, for turns that run late.`,
  pause: "Pause the game",
  askToPause: "Ask for a pause",
  newPace: "Time for a turn",
  askForPace: "Ask for this pace",
  askToEnd: "Ask to end the game",
  endWarning: "If the vote passes, the game ends with no winner and every secret is shown. It cannot be undone.",
  majority: "A vote passes when most of the living, active people agree.",

  yourSeat: "Your seat",
  awayExplained:
    "Going away? A bot can play your seat, openly, until you come back. It also steps in after two missed turns in a row.",
  away: "Let a bot play for me",
  giveUp: "Give up my seat",
  giveUpWarning:
    "A bot takes over, and the table can offer your seat to someone else. Until somebody takes it, you can still come back.",
  newcomers: "Newcomers",
  offerExplained:
    "A seat that was given up, or left to the bot by missed turns, can be offered to a newcomer, or to its owner on a new device. Every other active person must agree.",
  offer: (name: string): string => `Offer ${name}’s seat`,
  offerLink: (name: string): string =>
    `This link gives ${name}’s seat to the first person who opens it. Send it to that person alone.`,
  host: "The host",
  askToHost: "Ask to become the host",
};
