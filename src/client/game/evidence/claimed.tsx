import type { JSX } from "preact";
import { evidence } from "#text/evidence.ts";
import type { ClaimEvent } from "../../../record/claims.ts";
import { type Cast, nameAt } from "../../../text/cast.ts";
import { Emblem } from "../../ui/emblem.tsx";
import { CLAIM_EMBLEMS } from "./claim-buttons.tsx";

interface ClaimedProps {
  event: ClaimEvent;
  clashesWith?: ClaimEvent[];
  cast: Cast;
}

/** A claim in its speaker's words and the reader's language. */
export function Claimed({ event: { claim }, clashesWith = [], cast }: ClaimedProps): JSX.Element {
  const clashes = clashesWith.map((other) =>
    evidence.clash(nameAt(cast, other.seat), evidence.says(other.claim, cast)),
  );
  return (
    <>
      <Emblem name={CLAIM_EMBLEMS[claim.type]} /> {evidence.says(claim, cast)}
      {[...new Set(clashes)].map((words) => (
        <span key={words} class="clash">
          <Emblem name="clash" /> {words}
        </span>
      ))}
    </>
  );
}
