import type { Env } from "./env.ts";
import { app } from "./http/app.ts";
import { receiveMail } from "./notify/inbound/handler.ts";

export { Player } from "./player/player.ts";
export { GameRoom } from "./room/game-room.ts";

export default { fetch: app.fetch, email: receiveMail } satisfies ExportedHandler<Env>;
