import type { Claim } from "../../protocol/claims.ts";
import { type Cast, nameAt } from "../cast.ts";
import { names } from "./names.ts";
import { claimText } from "./room-events.ts";

export const evidence = {
  says: claimText,
  /** Short enough for a seat on a phone. */
  pin(claim: Claim, cast: Cast): string {
    if (claim.type === "constable") return "“I am the Constable”";
    if ("tryal" in claim) {
      return `“${claim.type === "gave" ? "Gave" : "Got"} ${names.tryal[claim.tryal]}”`;
    }
    return `${claim.type === "suspect" ? "Suspects" : "Trusts"} ${nameAt(cast, claim.seat)}`;
  },
  opening: { suspect: "I suspect", trust: "I trust", gave: "I gave", got: "I got" },
  disputed: "another claim clashes with it",
  clash: (name: string, words: string): string => `Clashes with ${name}: “${words}”`,
  makeClaim: "Make a claim",
  claimsExplained: "Everyone sees a claim on your seat. Nothing checks it, so you may lie.",
  tellEveryone: "Tell the whole table, true or not:",
  ring: (names: string[]): string => `The Tryals went ${names.join(" to ")}`,
};
