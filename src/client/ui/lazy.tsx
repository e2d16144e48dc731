import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ui } from "#text/ui.ts";
import { reloadIfUpdated } from "../update.ts";
import { Button } from "./button.tsx";

export function Loading({ unseen = false }: { unseen?: boolean }): JSX.Element {
  return <span class={unseen ? "loading unseen" : "loading"} role="status" aria-label={ui.loading} />;
}

export const LoadingScreen = (): JSX.Element => (
  <main>
    <Loading />
  </main>
);

/**
 * A component whose script is fetched when it is first shown: `lazy(async () => (await import("./x.tsx")).X)`.
 * Until then a flame stands in its place, unless that would push the page about.
 */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  waiting: "flame" | "unseen" = "flame",
): (props: Props) => JSX.Element {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props: Props): JSX.Element {
    const [state, setState] = useState<"loaded" | "failed" | null>(null);
    useLayoutEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        // The usual cause is an update, which has replaced the file.
        () => reloadIfUpdated().then(() => setState("failed")),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state !== "failed") return <Loading unseen={waiting === "unseen"} />;
    // A browser remembers a failed import until the page is loaded again.
    return (
      <Button emblem="offline" onClick={() => location.reload()}>
        {ui.loadAgain}
      </Button>
    );
  };
}
