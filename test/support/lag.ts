// LAG=1500 holds back some of what a page receives, for up to that many milliseconds.
// A test that then fails has a race that a busy machine would lose now and then, or has found one in the page.
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright-core";

const LAG_MS = Number(process.env.LAG ?? 0);
/** Holding everything back would keep the usual order. */
const SHARE_HELD = 0.3;

const holdBack = (): Promise<void> => sleep(Math.random() < SHARE_HELD ? Math.random() * LAG_MS : 0);

export async function addLag(context: BrowserContext): Promise<void> {
  if (!LAG_MS) return;
  await context.route("**/*", (route) => holdBack().then(() => route.fallback()));
  await context.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    let queue: Promise<unknown> = Promise.resolve();
    function passOn(deliver: () => unknown): void {
      const held = holdBack();
      queue = queue.then(() => held).then(deliver);
    }
    server.onMessage((frame) => passOn(() => page.send(frame)));
    server.onClose((code, reason) => passOn(() => page.close({ code, reason })));
  });
}
