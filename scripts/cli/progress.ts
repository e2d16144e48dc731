const WIDTH = 30;

/** Draws a bar on stderr. Returns what to call after each of `total` games. */
export function progressBar(label: string, total: number): () => void {
  const { stderr } = process;
  // A log cannot redraw a line, so it gets one for each tenth.
  const steps = stderr.isTTY ? 100 : 10;
  const stepAt = (games: number): number => Math.floor((steps * games) / total);
  let done = 0;
  return () => {
    done++;
    if (stepAt(done) === stepAt(done - 1)) return;
    const bar = "#".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "-");
    const line = `${label} [${bar}] ${done}/${total} games`;
    stderr.write(stderr.isTTY && done < total ? `\r${line}` : `${stderr.isTTY ? "\r" : ""}${line}\n`);
  };
}
