import { useState } from "preact/hooks";
import { APP_PATH } from "./in-app/current.ts";
import { useListener } from "./ui/hooks.ts";
import { afterRewinding, openEntries } from "./ui/sheet-stack.ts";

export function navigate(path: string): void {
  afterRewinding(() => {
    history[openEntries() > 0 ? "replaceState" : "pushState"](null, "", APP_PATH + path);
    dispatchEvent(new PopStateEvent("popstate"));
    scrollTo(0, 0);
  });
}

export const goToGame = (id: string): void => navigate(`/g/${id}`);

export const clickedLink = ({ target }: Event): HTMLAnchorElement | null =>
  target instanceof Element ? target.closest("a") : null;

/** Plain links to our own screens are followed without loading the page again. */
function followLink(event: MouseEvent): void {
  const link = clickedLink(event);
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || link.hash || link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

/** A link in a sentence often takes the sentence's punctuation with it. */
export const withoutPunctuation = (link: string): string => link.replace(/(?:[/.,;:!)\]'*]|%[\dA-F]{2})+$/i, "");

const currentPath = (): string => withoutPunctuation(location.pathname.slice(APP_PATH.length)) || "/";

/** The game whose lobby or lesson led to this screen. */
export const gameInQuery = (): string | undefined => /[?&]game=([\w-]+)/.exec(location.search)?.[1];

export function usePath(): string {
  const [path, setPath] = useState(currentPath);
  useListener(["popstate"], () => setPath(currentPath()));
  useListener(["click"], followLink);
  return path;
}
