import type { Follower } from "./followers.ts";

/** Who may act as a member. */
export interface MemberAccess {
  tokenHashes: string[];
  followers: Follower[];
}

export const newMemberAccess = (): MemberAccess => ({ tokenHashes: [], followers: [] });
