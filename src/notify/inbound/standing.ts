// What a view says about its own seat.
import type { MotionView } from "../../protocol/motions.ts";
import type { View } from "../../protocol/view.ts";

export function isPlaying({ you, seats, phase }: View): boolean {
  return phase !== "lobby" && phase !== "over" && seats.some(({ alive }, seat) => alive && seat === you?.seat);
}

/** The open vote on offering the viewer's seat to a newcomer. */
export const offerOfOwnSeat = ({ you, motions }: View): MotionView | undefined =>
  motions.find(({ proposal }) => proposal.type === "offer" && proposal.seat === you?.seat);

/** Where "say" writes. Never to the witches: a word sent to the wrong channel could not be taken back. */
export const chatChannel = ({ you }: View): "town" | "graveyard" | undefined =>
  (["town", "graveyard"] as const).find((channel) => you?.channels.includes(channel));
