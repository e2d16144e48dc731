import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

export const NO_CHROMIUM = "No Chrome or Chromium on PATH or in CHROME_PATH";

export const findProgram = (names: string[]): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** The browser that the tests, the pictures and the benchmark drive, if this machine has one. */
export const chromePath: string | undefined = process.env.CHROME_PATH || findProgram(NAMES);

/** This list replaces Playwright's own, so it repeats those that keep Chromium from calling out or upgrading to HTTPS. */
const UNWANTED_FEATURES = [
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "PreconnectToSearch",
  "AimEnabled",
  "MediaRouter",
  "PaintHolding",
  // Even headless, each profile would start processes for an address bar and for a next tab.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
];

export function launchChromium(flags: string[] = []): Promise<Browser> {
  if (!chromePath) throw new Error(NO_CHROMIUM);
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--disable-features=${UNWANTED_FEATURES}`,
    ...flags,
  ];
  return chromium.launch({ executablePath: chromePath, args });
}
