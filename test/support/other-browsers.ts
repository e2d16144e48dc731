// Debian's WebKit and Firefox, each behind the few calls that a test needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { createServer } from "node:net";
import { launch } from "puppeteer-core";
import { vi } from "vitest";
import { findProgram } from "../../scripts/chromium.ts";
import { PHONE } from "./browser.ts";

const PATIENCE = { timeout: 45_000, interval: 100 };

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await new Promise((closed) => listener.close(closed));
  return port;
}

/** Playwright drives only its own build of WebKit, so this speaks plain WebDriver. */
async function openWebKit(program) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", program, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  async function call(method, path, body) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await vi.waitFor(() => call("GET", "/status"), PATIENCE);
    const [binary] = globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser");
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch } });
    const send = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
    const find = async (value) => Object.values(await send("/element", { using: "css selector", value }))[0];
    const whenThere = (selector, use) => vi.waitFor(async () => use(`/element/${await find(selector)}`), PATIENCE);
    await send("/window/rect", { width: 420, height: 760 });
    return {
      goto: (url) => send("/url", { url }),
      waitFor: (selector) => whenThere(selector, () => {}),
      click: (selector) => whenThere(selector, (element) => send(`${element}/click`)),
      type: (selector, text) => whenThere(selector, (element) => send(`${element}/value`, { text })),
      evaluate: (code) => send("/execute/sync", { script: `return ${code}`, args: [] }),
      screenshot: async () => Buffer.from(await call("GET", `/session/${sessionId}/screenshot`), "base64"),
      close: () => call("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Playwright asks for more of WebDriver BiDi than Debian's Firefox has. */
async function openFirefox(executablePath) {
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: PHONE });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  return {
    goto: (url) => page.goto(url),
    waitFor: (selector) => page.waitForSelector(selector),
    click: (selector) => page.locator(selector).click(),
    type: async (selector, text) => (await page.waitForSelector(selector)).type(text),
    evaluate: (code) => page.evaluate(code),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const OTHER_BROWSERS = [
  { name: "WebKit", program: findProgram(["WebKitWebDriver"]), open: openWebKit },
  { name: "Firefox", program: findProgram(["firefox-esr", "firefox"]), open: openFirefox },
];
