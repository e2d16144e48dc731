import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { names } from "#text/names.ts";
import { ui } from "#text/ui.ts";
import { switchLanguage } from "../language.ts";
import { Button } from "./button.tsx";
import { Emblem } from "./emblem.tsx";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${names.game}` : names.game;
  }, [title]);
}

export function LanguageSwitch(): JSX.Element {
  const other = LANGUAGE === "th" ? "en" : "th";
  return (
    <Button kind="quiet" lang={other} onClick={() => switchLanguage(other)}>
      {other === "th" ? "ไทย" : "English"}
    </Button>
  );
}

interface PageProps {
  /** For the tab. The page's own heading is up to its children. */
  title?: string;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen but the table: the way home, the language switch, and one column. */
export function Page({ title, class: extra = "", children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <>
      <header class="masthead">
        <a href="/" class="brand">
          <Emblem name="witches" />
          {names.game}
        </a>
        <LanguageSwitch />
      </header>
      <main class={`page stack ${extra}`}>{children}</main>
    </>
  );
}

export function DeadEnd({ message }: { message: string }): JSX.Element {
  return (
    <Page class="dead-end">
      <Emblem name="raven" />
      <h1>{message}</h1>
      <a class="button primary" href="/">
        {ui.home}
      </a>
    </Page>
  );
}
