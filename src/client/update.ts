import { recall, remember } from "./storage.ts";

const running = document.querySelector("meta[name=version]")?.getAttribute("content");

/** Loads the page again if the server has a newer one. What was typed is kept by `useDraft`. */
export async function reloadIfUpdated(): Promise<void> {
  const response = await fetch("/version.txt", { cache: "no-cache" }).catch(() => null);
  const latest = response?.ok ? await response.text().catch(() => running) : running;
  // Once for each version: a cache that keeps serving the old page must not cause a loop.
  if (latest === running || latest === recall("reloaded-for", "", "sessionStorage")) return;
  remember("reloaded-for", latest, "sessionStorage");
  location.reload();
}
