import { awaitedVotes } from "../../protocol/awaited.ts";
import type { GameSummary } from "../../protocol/routes/person.ts";
import { isPlayedByBot } from "../members.ts";
import type { Room } from "../state.ts";
import { viewFor } from "../view.ts";
import { memberOfPerson } from "./followers.ts";

/** A game's line in a person's list. Null if they have no seat here. */
export function summaryFor(room: Room, person: string): GameSummary | null {
  const member = memberOfPerson(room, person);
  if (!member) return null;
  const view = viewFor(room, member);
  const { id, seats, phase, asked, prompt, deadline, reserveFrom, paused, sleeping, winner } = view;
  const players = seats.map(({ name }) => name);
  return {
    id,
    name: member.name,
    players,
    phase,
    waitsForYou: prompt?.answer === null && !paused && !sleeping && !isPlayedByBot(member),
    waitsForVote: awaitedVotes(view).length > 0,
    asked: asked === null ? null : (players[asked] ?? null),
    deadline,
    reserveFrom,
    paused,
    sleeping,
    winner,
    muted: member.outbox.muted,
  };
}
