// Differences between two views or two tables, as sockets and the record carry them. Free of zod, for the page.
import type { LoggedEvent } from "./events.ts";
import type { View } from "./view.ts";

interface Seated {
  seats: object[];
}

/** New values of the fields that changed, and the same for each seat that changed. */
export interface Changes<Whole extends Seated> {
  fields: Partial<Whole>;
  seats: [seat: number, fields: Partial<Whole["seats"][number]>][];
}

/** A socket frame: the whole view when one was asked for, otherwise what changed, each with the new events. */
export type Frame = { events: LoggedEvent[] } & ({ view: View } | { changes: Changes<View> });

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Deep equality of JSON values. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  // Not `for…in`, which makes V8 compile this function over and over.
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

export function changedFields<Fields extends object>(before: Fields, after: Fields, except?: string): Partial<Fields> {
  const changed: Partial<Fields> = {};
  for (const key in after) {
    if (key !== except && !isSame(before[key], after[key])) changed[key] = after[key];
  }
  return changed;
}

export const isEmpty = (fields: object): boolean => Object.keys(fields).length === 0;

export function changesBetween<Whole extends Seated>(before: Whole, after: Whole): Changes<Whole> {
  if (before.seats.length !== after.seats.length) return { fields: changedFields(before, after), seats: [] };
  const seats: Changes<Whole>["seats"] = [];
  after.seats.forEach((seat, index) => {
    const fields = changedFields<Whole["seats"][number]>(before.seats[index] ?? {}, seat);
    if (!isEmpty(fields)) seats.push([index, fields]);
  });
  return { fields: changedFields(before, after, "seats"), seats };
}

export function withChanges<Whole extends Seated>(before: Whole, changes: Changes<Whole>): Whole {
  const after = { ...before, ...changes.fields };
  const changedSeats = new Map(changes.seats);
  return { ...after, seats: after.seats.map((seat, index) => ({ ...seat, ...changedSeats.get(index) })) };
}
