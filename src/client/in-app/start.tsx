// The page inside LINE or Telegram, from its opening until the app has said who is there.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { inAppWords as text } from "#text/in-app.ts";
import { CHAT_APP_TITLES, type ChatAppName } from "../../protocol/chat-apps.ts";
import { appPagePath, liffUrl } from "../../protocol/in-app.ts";
import type { AppPage } from "../../protocol/routes/in-app.ts";
import { call } from "../api/call.ts";
import { LoadingScreen } from "../ui/lazy.tsx";
import { Account } from "./account.ts";
import type { Bridge } from "./bridge.ts";
import { APP_PATH, enterApp } from "./current.ts";
import { OwnSeat, RemindersPanel, useAccount } from "./parts.tsx";
import { Screens, Stuck } from "./screens.tsx";
import { openTelegram } from "./telegram.ts";

/** After this the page offers the chat. It still shows the table if the app answers later. */
const PATIENCE_MS = 10_000;

const APP: ChatAppName = APP_PATH === appPagePath("line") ? "line" : "telegram";
const TITLE = CHAT_APP_TITLES[APP];

/** The screen that is wanted. LINE's first page has that in a parameter. */
function wanted(): URL {
  const path =
    new URLSearchParams(location.search).get("liff.state") ??
    location.pathname.slice(APP_PATH.length) + location.search;
  const url = new URL(location.origin);
  [url.pathname = "", url.search = ""] = path.split(/[?#]/);
  return url;
}

function readAppPage(): Promise<AppPage | null> {
  const { pathname, searchParams } = wanted();
  const [group, join] = ["group", "join"].map((name) => searchParams.get(name) ?? undefined);
  const game = /^\/g\/(\w{20})$/.exec(pathname)?.[1];
  return call("appPage", { app: APP, game, group, join, language: LANGUAGE }).catch(() => null);
}

async function openLine(reading: Promise<AppPage | null>): Promise<Bridge> {
  const [line, page] = await Promise.all([import("./line.ts"), reading]);
  if (!page) throw new Error("The server does not answer");
  return line.openLine(page);
}

function accountOf(bridge: Bridge, page: Promise<AppPage | null>): Account {
  const account = new Account(bridge, page);
  enterApp({
    title: TITLE,
    fetch: (url, init) => account.tokens.fetch(url, init),
    socketProtocols: (path) => account.tokens.socketProtocols(path),
    myGames: () => account.games(),
    join: (game, name) => account.join(game, name),
    share: (message, url, kind) => void account.share(message, url, kind),
    shareLabel: text.share(TITLE),
    OwnSeat: (props) => <OwnSeat account={account} {...props} />,
    RemindersPanel: (props) => <RemindersPanel account={account} {...props} />,
  });
  return account;
}

function Opened({ account, chatUrl }: { account: Account; chatUrl: string | null }): JSX.Element {
  const { trouble, bridge } = useAccount(account);
  if (trouble === null) return <Screens account={account} chatUrl={chatUrl} />;
  if (trouble === "stale") return <Stuck title={text.stale} hint={text.openAgain} chatUrl={chatUrl} />;
  if (trouble === "failed") return <Stuck title={text.failed(TITLE)} hint={text.useButtons} chatUrl={chatUrl} />;
  const hint = trouble === "consentRemains" ? text.consentRemains : text.seatsWait;
  return <Stuck title={text.unlinked(TITLE)} hint={hint} chatUrl={null} way={[text.close, bridge.close]} />;
}

export function InAppPage(): JSX.Element {
  const [page, setPage] = useState<AppPage | null>(null);
  const [account, setAccount] = useState<Account | "failed" | null>(null);
  useLayoutEffect(() => {
    function fail(): void {
      // LINE's SDK takes its tokens out of the address only when all has gone well.
      history.replaceState(null, "", location.pathname + location.search);
      setAccount("failed");
    }
    // Telegram's launch data names the game, so it is read first.
    const telegram = APP === "telegram" ? new Promise<Bridge>((resolve) => resolve(openTelegram())) : null;
    const reading = readAppPage();
    const overdue = setTimeout(fail, PATIENCE_MS);
    void reading.then(setPage);
    (telegram ?? openLine(reading))
      .then((bridge) => setAccount(accountOf(bridge, reading)), fail)
      .finally(() => clearTimeout(overdue));
  }, []);

  const chatUrl = page?.chatUrl ?? null;
  if (account === null) return <LoadingScreen />;
  if (account !== "failed") return <Opened account={account} chatUrl={chatUrl} />;
  function tryAgain(): void {
    const { pathname, search } = wanted();
    if (APP === "line" && page?.pageId) location.replace(liffUrl(page.pageId, pathname + search));
    else location.reload();
  }
  return <Stuck title={text.failed(TITLE)} hint={text.useButtons} chatUrl={chatUrl} way={[text.again, tryAgain]} />;
}
