// What a browser without a seat is offered when its link was meant for a seat's owner.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { arrival } from "#text/visitor.ts";
import { addressFromLink } from "../../protocol/address-in-link.ts";
import { spacedCode } from "../../text/spaced-code.ts";
import { useAction } from "../api/action.ts";
import type { Game } from "../game/use-game.ts";
import { OfferSignIn } from "../person/sign-in.tsx";
import { Button } from "../ui/button.tsx";
import { Loading } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { useSeatRequest } from "./seat-request.ts";

function AskToEnter({ game, link }: { game: Game; link: string }): JSX.Element {
  const { code, askForCode } = useSeatRequest(game);
  const [problem, setProblem] = useState<string | null>(null);
  const [act] = useAction(setProblem);
  const [hasAsked, setAsked] = useState(false);
  useEffect(() => void act(() => askForCode(link).then(() => setAsked(true))), []);
  if (problem) return <Trouble>{problem}</Trouble>;
  if (!code) return hasAsked ? <Trouble>{arrival.lapsed}</Trouble> : <Loading />;
  return (
    <>
      <output class="seat-code">{spacedCode(code)}</output>
      <p>{arrival.asking}</p>
    </>
  );
}

export function Arrival({ game, fragment, onDone }: { game: Game; fragment: string; onDone(): void }): JSX.Element {
  const [kind, link = ""] = fragment.split("=");
  return (
    <Page title={arrival.title} class="takeover">
      <div key={fragment} class="panel parchment stack">
        <h1>{arrival.title}</h1>
        {kind === "ask" && <AskToEnter game={game} link={link} />}
        {kind === "for" && <OfferSignIn address={addressFromLink(link) ?? "?"} />}
      </div>
      <Button kind="quiet" onClick={onDone}>
        {arrival.watch}
      </Button>
    </Page>
  );
}
