import type { JSX } from "preact";
import { ui } from "#text/ui.ts";
import { GameAtLink } from "./game/game-screen.tsx";
import { lazy } from "./ui/lazy.tsx";
import { DeadEnd } from "./ui/page.tsx";

/** Each of these is `lazy`, so that it loads when it is first shown. */
const SCREENS: Record<string, (props: object) => JSX.Element> = {
  "/": lazy(async () => (await import("./home/home.tsx")).Home),
  "/credits": lazy(async () => (await import("./home/credits.tsx")).Credits),
  "/rules": lazy(async () => (await import("./rules/rules-page.tsx")).RulesPage),
  "/learn": lazy(async () => (await import("./tutorial/tutorial.tsx")).Tutorial),
};

const ClubPage = lazy(async () => (await import("./club/club-page.tsx")).ClubPage);
const SharedScreen = lazy(async () => (await import("./game/screen/shared-screen.tsx")).SharedScreen);

export function screenAt(path: string): JSX.Element {
  const [, gameId, shared] = /^\/g\/([\w-]+)(\/screen)?$/.exec(path) ?? [];
  if (gameId && shared) return <SharedScreen key={gameId} id={gameId} />;
  // The table is not lazy: it is what a link in a chat or a reminder leads to.
  if (gameId) return <GameAtLink key={gameId} id={gameId} />;
  const clubId = /^\/c\/([\w-]+)$/.exec(path)?.[1];
  if (clubId) return <ClubPage key={clubId} id={clubId} />;
  const Screen = SCREENS[path];
  return Screen ? <Screen /> : <DeadEnd message={ui.noSuchPage} />;
}
