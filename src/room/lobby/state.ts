import { commitmentOf } from "../../engine/index.ts";

import type { ChatUse } from "../chat/state.ts";

export interface RoomLobby {
  /** The most that anyone who left had written. Newcomers start from it, so leaving and joining again gains nothing. */
  chatOfDeparted: ChatUse | null;
}

export interface RoomDeal {
  /** Decides the deal, and is published with the record. */
  serverKey: string;
  commitment: string;
  /** The browsers' randomness as the start froze it. */
  randomness: string[];
}

/** What a member came with. */
export interface MemberLobby {
  randomness: string | null;
  /** The member of the previous game who came here by a rematch. */
  formerId: number | null;
  /** The id of the request that added this bot. */
  addedBy?: string;
}

export const newRoomDeal = (serverKey: string): RoomDeal => ({
  serverKey,
  commitment: commitmentOf(serverKey),
  randomness: [],
});

export const newRoomLobby = (): RoomLobby => ({ chatOfDeparted: null });

export const newMemberLobby = (): MemberLobby => ({ randomness: null, formerId: null });
