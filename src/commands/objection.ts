import type { Objections } from "../text/en/answers.ts";

/** Why a reply is refused, to be worded once the reader's language is known. */
export class Objection extends Error {
  readonly wording: (text: Objections) => string;

  constructor(wording: (text: Objections) => string) {
    super("The reply was refused");
    this.wording = wording;
  }
}
