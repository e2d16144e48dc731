/**
 * Joins text that goes into the snapshot with most moves. `+` and templates give a string in pieces, and one such
 * string makes V8 start the whole snapshot's JSON again on its slow path.
 */
export const flat = (...parts: (string | number | null)[]): string => parts.map(String).join("");
