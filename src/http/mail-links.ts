// Where a mail's links lead. A scanner's GET only shows a button, and the button's POST does the work.

import { Refusal } from "../base/refusal.ts";
import { unwrap } from "../base/rpc.ts";
import { partsOf } from "../base/signing.ts";
import { asHtml, BUTTON_STYLE, escapeHtml, type Letter, paragraph } from "../channels/mail/layout.ts";
import { pageFor } from "../channels/mail/link-mail.ts";
import { WORDS } from "../channels/words.ts";
import { confirmAddress, readConfirmation, readUnsubscribe, sharedAddressOf, unsubscribe } from "../person/address.ts";
import { addressOf, browserOf } from "../person/records.ts";
import type { Language } from "../protocol/language.ts";
import { mailLinkRoutes } from "../protocol/routes/mail-links.ts";
import { errorReply } from "../room/serve/call.ts";
import { explain } from "../text/errors.ts";
import { browserIdOf } from "./cookies.ts";
import { type App, type Handler, mount } from "./mount.ts";
import { plainPage } from "./plain-page.ts";
import { type AppContext, languageOf, originOf } from "./request.ts";
import { roomOf } from "./rooms.ts";

interface Wording {
  headline: string;
  detail: string;
  button?: string;
}

function page(status: number, language: Language, { headline, detail, button }: Wording, home = "/"): Response {
  const { names, pages } = WORDS[language];
  const letter: Letter = { language, brand: names.game, headline, blocks: [paragraph(detail)] };
  if (!button) letter.blocks.push({ kind: "button", label: pages.home, url: home });
  const form = button && `<form method="post"><button style="${BUTTON_STYLE}">${escapeHtml(button)}</button></form>`;
  return plainPage({ status, body: asHtml(letter, form) });
}

function failure(c: AppContext, thrown: unknown): Response {
  if (!(thrown instanceof Refusal && c.req.header("Accept")?.includes("text/html"))) throw thrown;
  const { pages, errors } = WORDS[languageOf(c)];
  const failed = { headline: pages.failed, detail: explain(errors, thrown.error) };
  return page(
    errorReply(thrown).status,
    languageOf(c),
    thrown.error.code === "other-browser" ? pages.acceptByReply : failed,
  );
}

interface Outcome {
  /** That of the link's person. */
  language?: Language | null;
  /** Where the page's way to the games leads. */
  home?: string;
}

const showing =
  (
    name: keyof typeof mailLinkRoutes,
    act: (c: AppContext, token: string) => Promise<Outcome>,
  ): Handler<unknown, null> =>
  async (c) => {
    try {
      const outcome = await act(c, c.req.query("token") ?? "");
      const language = outcome.language ?? languageOf(c);
      return page(200, language, WORDS[language].pages[name], outcome.home);
    } catch (thrown) {
      return failure(c, thrown);
    }
  };

/** It signs nobody in, so a browser that may lack some of the address's games is led to a sign-in. */
async function confirm(c: AppContext, token: string): Promise<Outcome> {
  const person = await confirmAddress(c.env, token);
  const address = addressOf(person)?.address;
  const hasAll =
    browserOf(person, browserIdOf(c)) && (person.inbox?.isProven || !(await sharedAddressOf(c.env, person)));
  return { language: person.language, home: address && !hasAll ? pageFor("/", address) : "/" };
}

async function acceptSender(c: AppContext, token: string, acts: boolean): Promise<Outcome> {
  const [game, link] = partsOf(token);
  await unwrap(roomOf(c, game).acceptSender(link, browserIdOf(c), acts));
  return {};
}

export const mailLinks: App = mount(mailLinkRoutes, {
  confirmPage: showing("confirmPage", async ({ env }, token) => (await readConfirmation(env, token)).person),
  confirm: showing("confirm", confirm),
  acceptPage: showing("acceptPage", (c, token) => acceptSender(c, token, false)),
  accept: showing("accept", (c, token) => acceptSender(c, token, true)),
  unsubscribePage: showing("unsubscribePage", ({ env }, token) => readUnsubscribe(env, token).then(() => ({}))),
  unsubscribe: showing("unsubscribe", (c, token) => unsubscribe(c.env, token, originOf(c)).then(() => ({}))),
});
