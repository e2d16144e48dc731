// The server that the soak kills. It tells its parent when it is ready, and never outlives it.

import { answerAsChatService, CHAT_VARS } from "../chat-services.ts";
import { startServer } from "../local-server.ts";

const [persistTo, port] = process.argv.slice(2);
process.on("disconnect", () => process.kill(-process.pid, "SIGKILL"));
const { origin } = await startServer({ persistTo, port: Number(port), vars: CHAT_VARS, outbound: answerAsChatService });
process.send?.(origin);
