// Picking a face-down Tryal. The refusals name no kind of card, so that they show no role on a lock screen.
import type { Confession, Option } from "../../protocol/actions.ts";
import { isOffered } from "../../protocol/options.ts";
import type { View } from "../../protocol/view.ts";
import { Objection } from "../objection.ts";
import type { Phrase, RowCard } from "../reading/phrase.ts";

const CHEAPEST_FIRST = ["not-witch", "constable", "witch"] as const;

function placeInOwnRow({ you }: View, card: RowCard): number {
  const row = you?.tryals ?? [];
  const place =
    typeof card === "number" ? card - 1 : card === "last" ? row.length - 1 : row.indexOf(card ?? "not-witch");
  if (!row[place]) throw new Objection((text) => text.noSuchTryal);
  return place;
}

/** In one's own row, the table may have pointed at just two of the cards. */
function ownPick(view: View, options: Option[], card: RowCard): number {
  const row = view.you?.tryals ?? [];
  const open = [...row.keys()].filter((index) => isOffered(options, { type: "reveal", index }));
  // A card must be turned up, so a message that names none gets the one that costs least.
  const places =
    typeof card === "number" || card === "last"
      ? [placeInOwnRow(view, card)]
      : (card ? [card] : CHEAPEST_FIRST).flatMap((tryal) => open.filter((index) => row[index] === tryal));
  const place = places.find((index) => open.includes(index));
  if (place === undefined) throw new Objection((text) => text.whichOwn(open.map((index) => index + 1)));
  return place;
}

export function revealedPlace(view: View, target: number, options: Option[], card: RowCard): number {
  if (target === view.you?.seat) return ownPick(view, options, card);
  const count = view.seats[target]?.hidden ?? 0;
  const place = card === "last" ? count : card;
  if (typeof place !== "number" || place > count) throw new Objection((text) => text.whichPlace(count));
  return place - 1;
}

/** A confession that kills must say so: "confess last" or "confess witch". */
function confessedPlace(view: View, card: RowCard): number {
  const row = view.you?.tryals ?? [];
  if (row.length === 1 && card !== "last" && card !== "witch") throw new Objection((text) => text.lastTryal);
  const place = placeInOwnRow(view, card);
  if (row.length > 1 && row[place] === "witch" && card !== "witch") throw new Objection((text) => text.noSuchTryal);
  return place;
}

/** Null for a phrase that is no answer to the confession. */
export function confessionIn(view: View, phrase: Phrase, options: Option[]): Confession | null {
  if (phrase.type === "confess") return { type: "confess", index: confessedPlace(view, phrase.card) };
  if (phrase.type === "pass") return { type: "pass" };
  if (phrase.type !== "confess-free") return null;
  if (!isOffered(options, { type: "confess-free" })) throw new Objection((text) => text.notPhips);
  return { type: "confess-free" };
}
