import type { JSX } from "preact";
import { ui } from "#text/ui.ts";
import { DeadEnd } from "./ui/page.tsx";

/** Each of these is `lazy`, so that it loads when it is first shown. */
const SCREENS: Record<string, () => JSX.Element> = {};

export function screenAt(path: string): JSX.Element {
  const Screen = SCREENS[path];
  return Screen ? <Screen /> : <DeadEnd message={ui.noSuchPage} />;
}
