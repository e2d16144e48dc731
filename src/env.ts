import type { GameRoom } from "./room/game-room.ts";

/** The bindings of wrangler.toml, and the variables that docs/hosting.md explains. */
export interface Env {
  GAMES: DurableObjectNamespace<GameRoom>;
  ASSETS: Fetcher;
  NEW_GAMES: RateLimit;
  RATE_LIMITS?: string;
  RETENTION_DAYS?: string;
}

export const limitsRates = (env: Env): boolean => env.RATE_LIMITS !== "off";
