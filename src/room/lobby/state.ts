import { commitmentOf } from "../../engine/index.ts";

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
}

export const newRoomDeal = (serverKey: string): RoomDeal => ({
  serverKey,
  commitment: commitmentOf(serverKey),
  randomness: [],
});

export const newMemberLobby = (): MemberLobby => ({ randomness: null, formerId: null });
