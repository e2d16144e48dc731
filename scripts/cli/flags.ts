export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new Error(`${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What `read` makes of the command line. If it throws, the cause and the usage are printed and the process ends. */
export function flagsOrExit<Flags>(usage: string, read: (args: string[]) => Flags): Flags {
  const args = process.argv.slice(2);
  if (args.includes("--help") || args.includes("-h")) {
    console.log(usage);
    process.exit(0);
  }
  try {
    return read(args);
  } catch (error) {
    console.error(`${causeOf(error)}\n\n${usage}`);
    process.exit(2);
  }
}
