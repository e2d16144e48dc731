// Runs the game in the real Workers runtime. Flags go to `wrangler dev`.
import { handOver } from "./launcher/process.js";

handOver(
  ["wrangler", "dev", "--var", "LOCAL_MAIL:on", "--show-interactive-dev-session=false", ...process.argv.slice(2)],
  process.env,
);
