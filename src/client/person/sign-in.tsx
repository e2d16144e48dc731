import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { person } from "#text/person.ts";
import { addressFromLink } from "../../protocol/address-in-link.ts";
import { useAction } from "../api/action.ts";
import { call } from "../api/call.ts";
import { refusalOf } from "../api/request.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Button } from "../ui/button.tsx";
import { Loading } from "../ui/lazy.tsx";
import { toast } from "../ui/toast.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { useAwaitedMail } from "./looking-again.ts";
import { reloadMe, useMe } from "./me.ts";
import { Done, LineForm } from "./part.tsx";
import { isInstalled } from "./push.ts";

const text = person.signIn;

/** What a mail's link brings: its address and, if it is a sign-in mail, the token that starts with that. */
export interface MailLink {
  address: string;
  token?: string;
}

/** The link leaves the address bar at once. */
export function useMailLink(onLink: (link: MailLink) => void): void {
  useEffect(() => {
    const take = (): void => {
      const fragment = new URLSearchParams(location.hash.slice(1));
      const token = fragment.get("sign-in") ?? undefined;
      const encoded = token?.replace(/\..*/, "") ?? fragment.get("for");
      if (encoded === null) return;
      history.replaceState(null, "", location.pathname);
      onLink({ address: addressFromLink(encoded) ?? "?", token });
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
}

async function openPasted(link: string): Promise<string | undefined> {
  if (!link.startsWith(`${location.origin}/`)) return text.notOurs;
  location.assign(link);
  return undefined;
}

/** A mail never opens its link in LINE's browser, nor on iOS in the installed page, and neither has an address bar. */
const PasteLink = (): JSX.Element => (
  <LineForm type="url" name="link" label={text.paste} button={text.pasteButton} onSubmit={openPasted} />
);

/** Nobody is told whether an address gets a sign-in mail, so this speaks of the server's mail as a whole. */
function SignInSent(): JSX.Element {
  const { value, reload } = useFetched(() => call("mail", {}));
  useAwaitedMail("sign-in", reload);
  return value?.failing ? <Trouble>{person.mail.failing}</Trouble> : <Done>{text.sent}</Done>;
}

function useSignInMail(token?: string): [sent: boolean, ask: (email: string) => Promise<undefined>] {
  const [sent, setSent] = useState(false);
  async function ask(email: string): Promise<undefined> {
    await call("askSignIn", { email, token, language: LANGUAGE });
    setSent(true);
    reloadMe();
  }
  return [sent, ask];
}

/** A sign-in mail in one tap. */
export function OfferSignIn({ address, token }: MailLink): JSX.Element {
  const [sent, ask] = useSignInMail(token);
  const [act, busy] = useAction();
  return (
    <>
      {sent ? <SignInSent /> : <p>{text.offer(address)}</p>}
      <Button kind={sent ? "plain" : "primary"} emblem="mail" busy={busy} onClick={() => act(() => ask(address))}>
        {sent ? person.mail.again : text.ask}
      </Button>
      {sent && <PasteLink />}
    </>
  );
}

interface ConfirmProps extends MailLink {
  /** Called whenever the answer comes, and `onDone` only if this is still shown by then. */
  onChange: () => void;
  onDone: () => void;
}

/** It takes a tap, and names the address. A link that is not this browser's leads to one that is. */
export function ConfirmSignIn({ address, token, onChange, onDone }: ConfirmProps): JSX.Element {
  const { value: me, problem } = useMe();
  const [act, busy] = useAction();
  const [isRefused, setRefused] = useState(false);
  if (!me) return problem ? <Trouble>{problem}</Trouble> : <Loading />;
  if (token === undefined || isRefused || me.signingIn !== address) {
    return (
      <>
        {token !== undefined && <p class="notice">{text.askedElsewhere}</p>}
        <OfferSignIn address={address} token={token} />
      </>
    );
  }
  const signIn = async (): Promise<boolean> => {
    try {
      await call("signIn", { token, language: LANGUAGE });
    } catch (thrown) {
      if (!/^(link-|other-browser)/.test(refusalOf(thrown)?.code ?? "")) throw thrown;
      return false;
    }
    onChange();
    toast(text.done);
    return true;
  };
  return (
    <>
      <p>{text.question(address)}</p>
      {me.email !== null && me.email !== address && <p class="notice">{text.leaves(me.email)}</p>}
      <Button kind="primary" busy={busy} onClick={() => act(signIn, (isIn) => (isIn ? onDone() : setRefused(true)))}>
        {text.confirm}
      </Button>
    </>
  );
}

export function FindGames({ otherWay = text.other }: { otherWay?: string }): JSX.Element {
  const { value: me } = useMe();
  const [sent, ask] = useSignInMail();
  return (
    <>
      {me?.mail !== "off" && (
        <>
          <p>{text.why}</p>
          <LineForm
            type="email"
            name="sign-in"
            initial={me?.email}
            label={person.mail.label}
            button={text.ask}
            onSubmit={ask}
          />
        </>
      )}
      {sent && <SignInSent />}
      {me?.mail === "terminal" && <p class="notice">{person.mail.terminal}</p>}
      <p class="hint">{otherWay}</p>
      {(sent || isInstalled()) && <PasteLink />}
    </>
  );
}
