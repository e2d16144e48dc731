import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { styleText } from "node:util";

const INTERRUPTED = 130;

export const heading = (title: string): void => console.log(`\n${styleText("bold", `── ${title} ──`)}`);

export function stop(): never {
  console.log("\nStopped. Run `npm run setup` again: it asks for nothing that it has already accepted.");
  process.exit(INTERRUPTED);
}

/** The terminal is held only while a question is open, since Wrangler asks its own. */
export function ask(question: string, { isHidden = false } = {}): Promise<string> {
  const output = isHidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stdout;
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  // Ctrl-C and Ctrl-D both close it.
  lines.on("close", stop);
  if (isHidden) process.stdout.write(`${question} `);
  return new Promise((resolve) => {
    lines.question(`${question} `, (answer) => {
      lines.off("close", stop).close();
      if (isHidden) console.log();
      resolve(answer.trim());
    });
  });
}

export async function confirm(question: string): Promise<boolean> {
  for (;;) {
    const answer = await ask(`${question} [y/N]`);
    if (/^(y|yes|n|no|)$/i.test(answer)) return /^y/i.test(answer);
  }
}
