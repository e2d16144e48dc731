/**
 * Joins text that goes into the snapshot with most moves. `+` and templates give a string in pieces, and one such
 * string puts the snapshot's JSON on V8's slow path.
 */
export const flat = (...parts: (string | number | null)[]): string => parts.map(String).join("");
