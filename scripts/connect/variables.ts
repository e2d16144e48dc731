import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import type { ChatEnv } from "../../src/channels/chat/settings.ts";

const DEV_VARS = ".dev.vars";

/** Each value that follows this flag, as `--flag VALUE` or `--flag=VALUE`. */
export const valuesOf = (args: string[], flag: string): string[] =>
  args.flatMap((arg, place) =>
    arg === flag ? (args[place + 1] ?? []) : arg.startsWith(`${flag}=`) ? arg.slice(flag.length + 1) : [],
  );

/** The chat apps' variables. A `--var NAME:VALUE` wins over the environment, and that over the file that Wrangler reads. */
export function chatVariables(args: string[]): ChatEnv {
  const file = existsSync(DEV_VARS) ? parseEnv(readFileSync(DEV_VARS, "utf8")) : {};
  const flags = valuesOf(args, "--var").map((pair) => [pair.replace(/:.*/s, ""), pair.replace(/^[^:]*:?/, "")]);
  const all = [...Object.entries(file), ...Object.entries(process.env), ...flags];
  return Object.fromEntries(all.filter(([name = "", value]) => /^(LINE|TELEGRAM)_/.test(name) && value));
}
