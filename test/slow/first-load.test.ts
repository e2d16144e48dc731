import { expect, onTestFinished, test } from "vitest";
import { coldLoad } from "../../scripts/bench/figures/page.ts";
import { chromePath, launchChromium } from "../../scripts/chromium.ts";
import { busyTable } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

test.skipIf(!chromePath).each(["en", "th"])(
  "the first table loads from at most 33.6 KB of script: %s",
  async (language) => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const { id, seats } = await server.api.stage(busyTable(8));
    const { scriptKb } = await coldLoad(browser, { origin: server.origin, id, token: seats[0].token }, language);
    expect(scriptKb).toBeGreaterThan(10);
    expect(scriptKb).toBeLessThanOrEqual(33.6);
  },
);
