import type { SharedText } from "../text/both.ts";
import type { Objections } from "../text/en/objections.ts";

type Wording = (objections: Objections, shared: SharedText) => string;

/** Why a message is refused, to be worded once the reader's language is known. */
export class Objection extends Error {
  readonly wording: Wording;

  constructor(wording: Wording) {
    super("The message was refused");
    this.wording = wording;
  }
}

/** The result, or the Objection that was thrown instead. */
export function orObjection<Result>(attempt: () => Result): Result | Objection {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Objection) return error;
    throw error;
  }
}
