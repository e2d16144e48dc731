import type { ComponentChildren, JSX } from "preact";
import { evidence } from "#text/evidence.ts";
import { names } from "#text/names.ts";
import { TRYALS } from "../../../protocol/cards.ts";
import type { ClaimEvent } from "../../../record/claims.ts";
import { useAction } from "../../api/action.ts";
import { Button } from "../../ui/button.tsx";
import type { EmblemName } from "../../ui/emblems.ts";
import { type Game, isAlive } from "../use-game.ts";
import { Name } from "./name.tsx";

type Claim = ClaimEvent["claim"];

export const CLAIM_EMBLEMS: Record<Claim["type"], EmblemName> = {
  suspect: "raven",
  trust: "trusted",
  constable: "constable",
  gave: "conspiracy",
  got: "conspiracy",
};

export const mayClaim = ({ view }: Game): boolean => isAlive(view) && view.phase !== "lobby" && view.phase !== "over";

interface ClaimButtonsProps {
  game: Game;
  /** The seat that the claims are about. Without one, every claim is offered. */
  about?: number;
  onSaid(): void;
}

/** Every player is offered the same claims, true or not. */
export function ClaimButtons({ game, about, onSaid }: ClaimButtonsProps): JSX.Element {
  const { view, cast, events } = game;
  const [act, busy] = useAction();
  const button = (claim: Claim, label?: ComponentChildren): JSX.Element => (
    <Button
      key={Object.values(claim).join()}
      emblem={label ? undefined : CLAIM_EMBLEMS[claim.type]}
      data-claim={Object.values(claim).join(" ")}
      aria-label={evidence.says(claim, cast)}
      busy={busy}
      onClick={() => act(() => game.call("message", { channel: "town", claim }), onSaid)}
    >
      {label ?? evidence.says(claim, cast)}
    </Button>
  );
  const row = (type: keyof typeof evidence.opening, buttons: JSX.Element[]): JSX.Element => (
    <div key={type} class="claim-row">
      <b>{evidence.opening[type]}</b>
      <div>{buttons}</div>
    </div>
  );
  const opinions = ["suspect", "trust"] as const;
  if (about !== undefined && about !== cast.you) {
    return <div class="claim-pair">{opinions.map((type) => button({ type, seat: about }))}</div>;
  }

  const others = view.seats.flatMap(({ alive }, seat) => (alive && seat !== cast.you ? seat : []));
  const passes = events.some(({ type }) => type === "conspiracy") ? (["gave", "got"] as const) : [];
  return (
    <div class="claim-rows">
      {about === undefined &&
        opinions.map((type) =>
          row(
            type,
            others.map((seat) => button({ type, seat }, <Name cast={cast} seat={seat} />)),
          ),
        )}
      {passes.map((type) =>
        row(
          type,
          TRYALS.map((tryal) => button({ type, tryal }, names.tryal[tryal])),
        ),
      )}
      {button({ type: "constable" })}
    </div>
  );
}
