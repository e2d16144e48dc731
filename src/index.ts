import type { Env } from "./env.ts";
import { app } from "./http/app.ts";

export { Player } from "./player/player.ts";
export { GameRoom } from "./room/game-room.ts";

export default { fetch: app.fetch } satisfies ExportedHandler<Env>;
