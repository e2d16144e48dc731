// What rides in a link into the private chat. Telegram allows 64 letters, digits, dashes and underscores.
import { isGameId } from "../base/ids.ts";
import { newKey } from "../base/signing.ts";

export type StartToken =
  /** Opens a new seat, as the game's public link does, and nothing else. */
  | { type: "join"; game: string; group: string | null }
  /** Ties the chat to a seat that was taken on the page. */
  | { type: "link"; token: string }
  /** Gives a group's founder the link that runs its club. */
  | { type: "club"; group: string }
  /** Shows a game in which the person sits. */
  | { type: "play"; game: string };

export const joinToken = (game: string, group: string | null): string => `join-${game}${group ?? ""}`;
export const playToken = (game: string): string => `play-${game}`;
export const clubToken = (group: string): string => `club-${group}`;
export const newLinkToken = (): string => `link-${newKey().slice(0, 32)}`;
export const linkTokensIn = (text: string): string[] => text.match(/link-[0-9a-f]{32}/g) ?? [];

export function readToken(token: string): StartToken | null {
  if (token.startsWith("link-")) return { type: "link", token };
  if (token.startsWith("club-")) return { type: "club", group: token.slice("club-".length) };
  const [, type, game = "", group] = /^(join|play)-(.{20})([\w-]{1,39})?$/.exec(token) ?? [];
  if (!isGameId(game)) return null;
  return type === "join" ? { type, game, group: group ?? null } : { type: "play", game };
}
