/** Logs a fault as one line of JSON. An error's message may quote a game's data, so only its name and stack frames go out. */
export function logFault(during: string, error: unknown): void {
  const known = error instanceof Error;
  const frames = known ? (error.stack?.match(/^\s+at .*$/gm) ?? []).map((frame) => frame.trim()) : [];
  console.error(JSON.stringify({ level: "error", during, error: known ? error.name : typeof error, frames }));
}
