// Runs the game in the real Workers runtime. Flags go to `wrangler dev`.
import { fileURLToPath } from "node:url";
import { telegramSettings } from "../src/channels/chat/settings.ts";
import { poll } from "./connect/poll.ts";
import { chatVariables, valuesOf } from "./connect/variables.ts";
import { handOver } from "./launcher/process.js";

const USUAL_PORT = "8787";

const args = process.argv.slice(2);
const variables = chatVariables(args);
const telegram = telegramSettings(variables);
const [port = USUAL_PORT] = valuesOf(args, "--port");

const wrangler = fileURLToPath(new URL("bin/wrangler.js", import.meta.resolve("wrangler/package.json")));
// Wrangler reads its flags and its file, but not the environment.
const fromEnvironment = Object.entries(variables).filter(([name, value]) => process.env[name] === value);
const flags = [
  ...[["LOCAL_MAIL", "on"], ...fromEnvironment].flatMap(([name, value]) => ["--var", `${name}:${value}`]),
  // Left to itself, Wrangler would move to a free port, and the updates would go to whatever holds the usual one.
  ...(telegram && valuesOf(args, "--port").length === 0 ? ["--port", port] : []),
  "--show-interactive-dev-session=false",
  ...args,
];

// Wrangler's explorer would serve every game's storage, and so every role, on the players' own port.
handOver([process.execPath, wrangler, "dev", ...flags], { ...process.env, X_LOCAL_EXPLORER: "false" });

if (telegram) {
  const [ip = "localhost"] = valuesOf(args, "--ip").filter((address) => !["0.0.0.0", "::", "*"].includes(address));
  const origin = `http://${ip.includes(":") ? `[${ip}]` : ip}:${port}`;
  await poll({ settings: telegram, origin, signal: new AbortController().signal, log: console.log });
}
