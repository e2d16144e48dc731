// Runs the game in the real Workers runtime. Flags go to `wrangler dev`.
import { fileURLToPath } from "node:url";
import { handOver } from "./launcher/process.js";

const wrangler = fileURLToPath(new URL("bin/wrangler.js", import.meta.resolve("wrangler/package.json")));
const flags = ["--var", "LOCAL_MAIL:on", "--show-interactive-dev-session=false", ...process.argv.slice(2)];

// Wrangler's explorer would serve every game's storage, and so every role, on the players' own port.
handOver([process.execPath, wrangler, "dev", ...flags], { ...process.env, X_LOCAL_EXPLORER: "false" });
