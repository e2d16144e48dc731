// A table pauses by vote, gives a seat to a newcomer by vote, and resumes, or it ends its game. Every request is sent twice.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { ProposalRequest } from "../../src/protocol/motions.ts";
import { gameRoutes as routes } from "../../src/protocol/routes/game.ts";
import type { View } from "../../src/protocol/view.ts";
import type { Client } from "../local-client.ts";
import type { Seats } from "./opening.ts";
import { demand, demandTwice, insist } from "./requests.ts";
import type { Soak } from "./tally.ts";

/** An offer takes the consent of two others. */
const FEWEST_PEOPLE = 3;
/** An heir has the seat's name, with this after it. */
export const INHERITED = " Junior";

/** The first proposes, and the others agree until it is decided. */
async function carry(soak: Soak, [proposer, ...others]: Client[], proposal: ProposalRequest): Promise<View> {
  assert(proposer);
  let view = await demandTwice(soak, proposer, routes.propose, { requestId: randomUUID(), proposal });
  for (const voter of others) {
    const [motion] = view.motions;
    if (!motion) break;
    view = await demandTwice(soak, voter, routes.vote, { requestId: randomUUID(), motion: motion.id, agree: true });
    soak.tally.votes++;
  }
  assert.deepEqual(view.motions, [], `the vote on "${proposal.type}" is decided`);
  return view;
}

const livingOf = (seats: Seats, view: View): Client[] =>
  seats.flatMap((client, seat) => (client && view.seats[seat]?.alive ? [client] : []));

export async function endByVote(soak: Soak, seats: Seats, view: View): Promise<void> {
  assert.equal((await carry(soak, livingOf(seats, view), { type: "end" })).phase, "over");
}

/** Hands over a living seat but those to `keep`, and says whether it could. For a game that no deadline moves meanwhile. */
export async function handOver(soak: Soak, seats: Seats, view: View, keep: Seats): Promise<boolean> {
  const living = livingOf(seats, view);
  const leaver = living.find((client) => !keep.includes(client));
  if (!leaver || living.length < FEWEST_PEOPLE) return false;
  const seat = seats.indexOf(leaver);
  const others = living.filter((client) => client !== leaver);
  const visitor = { origin: leaver.origin, id: leaver.id };

  assert((await carry(soak, living, { type: "pause" })).paused);
  await demandTwice(soak, leaver, routes.presence, { requestId: randomUUID(), presence: "left" });
  await carry(soak, [leaver, ...others], { type: "offer", seat });
  const offered = await demand(soak, leaver, routes.view, {});
  const offer = offered.you?.offers[0]?.url.split("#offer=")[1] ?? "";
  const name = `${view.seats[seat]?.name}${INHERITED}`;
  const { token } = await demandTwice(soak, visitor, routes.takeOver, { requestId: randomUUID(), offer, name });
  const heir = { ...visitor, token };
  seats[seat] = heir;
  assert.equal((await demand(soak, heir, routes.view, {})).you?.seat, seat);
  assert("error" in (await insist(soak, leaver, routes.view, {})), "the old token opens the seat no more");
  assert(!(await carry(soak, [heir, ...others], { type: "resume" })).paused);
  soak.tally.handovers++;
  return true;
}
