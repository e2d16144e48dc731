import type { Proposal } from "../../protocol/motions.ts";
import { type Cast, type EventOf, isolated, nameAt, type Sentences } from "../cast.ts";
import { type RoomType, variantFor } from "../narrate.ts";
import { Who, who, whose } from "./grammar.ts";
import { time } from "./time.ts";

/** What a motion would do, as the words after "to". */
export function proposalText(proposal: Proposal, cast: Cast): string {
  if (proposal.type === "pace") return `change the pace to ${time.pace(proposal.turnSeconds)}`;
  if (proposal.type === "offer") return `offer ${whose(cast, proposal.seat)} seat to a newcomer`;
  const plain = {
    pause: "pause the game",
    resume: "resume the game",
    end: "end the game with no winner",
    host: "become the host",
  };
  return plain[proposal.type];
}

/** A bot's own words, for a chat bubble. */
export function remarkText(event: EventOf<"remark">, cast: Cast): string {
  const name = nameAt(cast, event.suspect);
  return variantFor(event, [
    `I have my eye on ${name}.`,
    `Something about ${name} does not sit right with me.`,
    `If you ask me, ${name} is hiding something.`,
    `I would like a look at ${name}’s Tryals.`,
    `Does anyone else wonder about ${name}?`,
    `My guess is ${name}.`,
    `I do not trust ${name}.`,
  ]);
}

const OUTCOMES = { passed: "passed", refused: "failed", vetoed: "was vetoed", lapsed: "lapsed" };
const ABSENCES = { missed: "missed two turns", away: "stepped away", left: "gave up the seat" };

export const roomEvents: Sentences<RoomType> = {
  joined: ({ name, bot }) => `${isolated(name)}${bot ? ", a bot," : ""} joined.`,
  left: ({ name, removed }) => `${isolated(name)} ${removed ? "was removed" : "left"}.`,
  host: ({ name }) => `${isolated(name)} is now the host.`,
  started: () => "The game began.",
  message: ({ channel, name, text }) => {
    if (channel !== "last-words") return `${isolated(name)}: ${text}`;
    return text ? `${isolated(name)}’s last words: “${text}”` : `${isolated(name)} went without a word.`;
  },
  remark: (event, cast) => `${nameAt(cast, event.seat)}: ${remarkText(event, cast)}`,
  paused: ({ by }) => `${isolated(by ?? "The table")} paused the game.`,
  resumed: ({ by }) => `${isolated(by ?? "The table")} resumed the game.`,
  slept: () => "Nobody was playing, so the game fell asleep.",
  woke: ({ by }) => `${isolated(by)} woke the game.`,
  pace: ({ turnSeconds }) => `The pace is now ${time.pace(turnSeconds)}.`,
  proposed: ({ by, proposal }, cast) => `${isolated(by)} asked to ${proposalText(proposal, cast)}.`,
  decided: ({ proposal, outcome }, cast) =>
    `The vote ${proposal.type === "host" ? "for a new host" : `to ${proposalText(proposal, cast)}`} ${OUTCOMES[outcome]}.`,
  "stand-in": ({ seat, reason }, cast) =>
    `${Who(cast, seat)} ${ABSENCES[reason]}, so a bot now plays for ${seat === cast.you ? who(cast, seat) : "them"}.`,
  returned: ({ seat }, cast) => `${Who(cast, seat)} came back.`,
  "handed-over": ({ from, name }) => `${isolated(name)} took over ${isolated(from)}’s seat.`,
  rematch: ({ by }) => `${isolated(by)} called for a rematch.`,
};
