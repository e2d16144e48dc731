import type { ProposalRequest } from "../../../protocol/motions.ts";
import { proposalsOpenTo } from "../../../protocol/open-proposals.ts";
import { randomHex } from "../../api/request.ts";
import type { Game } from "../use-game.ts";
import { useNow } from "./now.ts";

interface Proposals {
  /** Whether the server would take this proposal from this viewer now. */
  canPropose(type: ProposalRequest["type"]): boolean;
  /** The seats for which it would. */
  seatsFor(type: "offer" | "stand-in"): number[];
  needsVote(type: ProposalRequest["type"]): boolean;
  propose(proposal: ProposalRequest): Promise<unknown>;
}

export function useProposals(game: Game): Proposals {
  const open = proposalsOpenTo(game.view, useNow(game));
  return {
    canPropose: (type) => open.some((each) => each.type === type),
    seatsFor: (type) => open.flatMap((each) => (each.type === type ? (each.seat ?? []) : [])),
    needsVote: (type) => !open.some((each) => each.type === type && each.atOnce),
    propose: (proposal) => game.call("propose", { requestId: randomHex(), proposal }),
  };
}
