import { Fragment, type JSX } from "preact";
import { cards } from "#text/cards.ts";
import { details } from "#text/details.ts";
import { nightRange } from "../../../protocol/rules.ts";
import type { View } from "../../../protocol/view.ts";
import { Explained, PlayingCard } from "../../ui/card.tsx";
import { Ring } from "../evidence/ring.tsx";
import type { Game } from "../use-game.ts";
import { CardList } from "./card-list.tsx";

function whereNightLies(view: View): string {
  const { earliest, latest } = nightRange(view);
  if (view.scried) return details.deckScried(view.deck);
  return view.night ? details.deckHidden(view.deck, earliest + 1, latest + 1) : details.deck(view.deck);
}

/** What lies in the middle of the table, and every Conspiracy so far, the newest first. */
export function Deck({ game: { view, cast, events } }: { game: Game }): JSX.Element {
  const passes = events.flatMap((event) => (event.type === "conspiracy" ? event : []));
  const dark = view.phase === "night" || view.phase === "confession";
  return (
    <>
      <Explained card={<PlayingCard card="night" />}>
        {!dark && <b>{whereNightLies(view)}</b>}
        <span>{cards.card.night}</span>
      </Explained>
      {passes
        .map((pass, place) => (
          <Fragment key={pass.n}>
            <h3>
              {details.conspiracy(place + 1)} {!pass.shuffled && <span class="hint">{details.arrows}</span>}
            </h3>
            {pass.shuffled ? <p class="hint">{details.shuffled}</p> : <Ring pass={pass} cast={cast} />}
          </Fragment>
        ))
        .reverse()}
      <h3>
        {details.discardPile} <span class="hint">{details.cards(view.discard.length)}</span>
      </h3>
      <CardList pile={view.discard.toReversed()} />
    </>
  );
}
