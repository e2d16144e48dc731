// The screens inside an app: the account's games for a home, and each table once the account has its seat there.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { home } from "#text/home.ts";
import { inAppWords as text } from "#text/in-app.ts";
import { names } from "#text/names.ts";
import { reasonFor, toastFailure } from "../api/action.ts";
import { refusalOf } from "../api/request.ts";
import { useFetched } from "../api/use-fetched.ts";
import { newShare } from "../deal/memory.ts";
import { MyGames } from "../person/my-games.tsx";
import { clickedLink, usePath } from "../router.ts";
import { screenAt } from "../screens.tsx";
import { Button } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { useListener, useRedraw } from "../ui/hooks.ts";
import { Loading, LoadingScreen } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { SEATED } from "../visitor/seated.ts";
import { type Account, isBadProof } from "./account.ts";
import { AskOnce } from "./parts.tsx";

interface StuckProps {
  title: string;
  hint?: string;
  chatUrl: string | null;
  /** The one other thing that can be done. */
  way?: [label: string, act: () => void];
}

/** The table cannot be shown, and the buttons in the chat work all the same. */
export function Stuck({ title, hint, chatUrl, way }: StuckProps): JSX.Element {
  return (
    <main class="page stack dead-end">
      <Emblem name="raven" />
      <h1>{title}</h1>
      {hint && <p>{hint}</p>}
      {chatUrl && (
        <a class="button primary" href={chatUrl}>
          {text.toChat}
        </a>
      )}
      {way && <Button onClick={way[1]}>{way[0]}</Button>}
    </main>
  );
}

function Home({ account, chatUrl }: ScreensProps): JSX.Element {
  const { value, problem } = useFetched(() => account.renewing(account.games()));
  return (
    <Page class="home">
      <h1 class="unseen">{names.game}</h1>
      {value ? <MyGames games={value.games} /> : problem ? <Trouble>{problem}</Trouble> : <Loading />}
      <div class="panel parchment stack">
        <p>{text.howToStart(account.title)}</p>
        {chatUrl && (
          <a class="button primary" href={chatUrl}>
            {text.openChat}
          </a>
        )}
        <a class="button" href="/learn">
          {home.learn}
        </a>
        <a class="button" href="/rules">
          {home.rules}
        </a>
      </div>
    </Page>
  );
}

/** Trades the proof for the seat, and takes one first if the link was Join. */
async function enter(account: Account, id: string): Promise<void> {
  const query = new URLSearchParams(location.search);
  account.noteGroup(id, query.get("group"));
  if (query.has("join")) {
    await account.renewing(account.visit(id, { join: true, randomness: newShare(id) })).catch((thrown: unknown) => {
      if ((refusalOf(thrown)?.code ?? "internal") === "internal") throw thrown;
      toastFailure(thrown);
    });
    // Or a reload would seat again someone who has left.
    query.delete("join");
    history.replaceState(null, "", `${location.pathname}?${query}`);
    if (account.seat?.game === id) return;
  }
  const visit = account.visit(id).catch((thrown: unknown) => {
    // The table itself tells of a game that is gone, and plays on with a token that outlives its proof.
    const canDoWithout = account.tokens.has(id) && (isBadProof(thrown) || refusalOf(thrown)?.code === "internal");
    if (!canDoWithout && refusalOf(thrown)?.code !== "no-such-game") throw thrown;
  });
  await account.renewing(visit);
}

function Table({ account, chatUrl, id }: ScreensProps & { id: string }): JSX.Element {
  const [state, setState] = useState<{ problem: string | null } | null>(null);
  const [tries, tryAgain] = useRedraw();
  useLayoutEffect(() => {
    setState(null);
    enter(account, id).then(
      () => setState({ problem: null }),
      (thrown: unknown) => setState({ problem: reasonFor(thrown) }),
    );
  }, [tries]);
  // Meanwhile the account may have joined by the chat's buttons, or become the bot's friend.
  useListener(["visibilitychange"], async () => {
    if (!state || document.hidden) return;
    if ((await account.visit(id).catch(() => null))?.token) dispatchEvent(new Event(SEATED));
  });
  if (!state) return <LoadingScreen />;
  if (state.problem) return <Stuck title={state.problem} chatUrl={chatUrl} way={[text.again, tryAgain]} />;
  return (
    <>
      {screenAt(`/g/${id}`)}
      <AskOnce account={account} gameId={id} />
    </>
  );
}

interface ScreensProps {
  account: Account;
  chatUrl: string | null;
}

/** A club's page and the shared screen know browsers and not accounts, so they open outside. */
function useOutwardLinks({ bridge }: Account): void {
  useEffect(() => {
    function follow(event: MouseEvent): void {
      const link = clickedLink(event);
      const isOutward =
        link && (link.target !== "" || (link.origin === location.origin && link.pathname.startsWith("/c/")));
      if (!isOutward || event.defaultPrevented) return;
      event.preventDefault();
      bridge.openOutside(link.href);
    }
    addEventListener("click", follow, true);
    return () => removeEventListener("click", follow, true);
  }, [bridge]);
}

export function Screens(props: ScreensProps): JSX.Element {
  const path = usePath();
  useOutwardLinks(props.account);
  const id = /^\/g\/(\w+)$/.exec(path)?.[1];
  if (id) return <Table key={id} id={id} {...props} />;
  return path === "/" ? <Home {...props} /> : screenAt(path);
}
