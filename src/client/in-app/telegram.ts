// The page as a Telegram Mini App. The few events that it needs are posted by hand, so no script of Telegram's is loaded.
import { linkInLaunchData, tablePath } from "../../protocol/in-app.ts";
import { clickedLink } from "../router.ts";
import { recall, remember } from "../storage.ts";
import { openEntries } from "../ui/sheet-stack.ts";
import type { Bridge } from "./bridge.ts";
import { APP_PATH } from "./current.ts";

declare global {
  interface Window {
    TelegramWebviewProxy?: { postEvent(name: string, json: string): void };
    Telegram?: { WebView: { receiveEvent(name: string): void } };
  }
}

interface Launch {
  initData: string;
  /** The first screen, from which Back has nowhere to go. */
  path: string;
}

const WEB_CLIENT = "https://web.telegram.org";
const LAUNCH = "telegram-launch";

const events = new EventTarget();

function post(eventType: string, eventData: object = {}): void {
  if (window.TelegramWebviewProxy) window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_CLIENT);
}

function listen(): void {
  const receiveEvent = (name: string): void => void events.dispatchEvent(new Event(name));
  window.Telegram = { WebView: { receiveEvent } };
  addEventListener("message", ({ origin, data }) => {
    if (origin === WEB_CLIENT && typeof data === "string" && data.startsWith("{"))
      receiveEvent(JSON.parse(data).eventType);
  });
}

/** Takes the proof out of the address, and goes to the game that it names. It is kept for this tab, which may reload. */
function takeLaunch(): Launch | null {
  const initData = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData");
  if (!initData) return recall<Launch | null>(LAUNCH, null, "sessionStorage");
  const link = linkInLaunchData(new URLSearchParams(initData));
  history.replaceState(null, "", APP_PATH + (link ? tablePath(link) : "/"));
  const launch = { initData, path: location.pathname };
  remember(LAUNCH, launch, "sessionStorage");
  return launch;
}

/** Telegram's Back shows while there is a sheet to close or a screen to return to. Otherwise its Close does. */
function followHistory({ path }: Launch): void {
  let isShown: boolean | null = null;
  function update(): void {
    const canGoBack = openEntries() > 0 || location.pathname !== path;
    if (canGoBack !== isShown) post("web_app_setup_back_button", { is_visible: canGoBack });
    isShown = canGoBack;
  }
  const updateSoon = (): void => void setTimeout(update);
  // No event tells of a new entry in the history, but the screen changes with each.
  new MutationObserver(updateSoon).observe(document.body, { childList: true, subtree: true });
  addEventListener("popstate", updateSoon);
  events.addEventListener("back_button_pressed", () => history.back());
}

function openOutside(url: string): void {
  const { host, pathname, search } = new URL(url);
  if (host === "t.me") post("web_app_open_tg_link", { path_full: pathname + search });
  else post("web_app_open_link", { url });
}

/** Telegram's frame follows no link by itself. */
function followOutwardLink(event: MouseEvent): void {
  const link = clickedLink(event);
  if (link?.host !== "t.me" || (!window.TelegramWebviewProxy && parent === window)) return;
  event.preventDefault();
  openOutside(link.href);
}

export function openTelegram(): Bridge {
  const launch = takeLaunch();
  listen();
  addEventListener("click", followOutwardLink, true);
  const color = document.querySelector("meta[name=theme-color]")?.getAttribute("content");
  for (const part of ["header", "background", "bottom_bar"]) post(`web_app_set_${part}_color`, { color });
  post("web_app_expand");
  // Or scrolling to the top of the log would put the game away. A swipe on Telegram's own bar still does.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_ready");
  if (!launch) throw new Error("Telegram gives no launch data");
  followHistory(launch);

  const proof = { app: "telegram", initData: launch.initData } as const;
  return {
    proof,
    renew: () => false,
    // The proof says so, and Telegram tells the bot itself of a later yes.
    allowsMessages: async () => false,
    askToWrite: async () => post("web_app_request_write_access"),
    share: async (text, url) =>
      openOutside(`https://t.me/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`),
    openOutside,
    unlinking: () => proof,
    close: () => post("web_app_close"),
  };
}
