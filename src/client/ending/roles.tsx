import type { JSX } from "preact";
import { ending } from "#text/ending.ts";
import { names as words } from "#text/names.ts";
import type { Story, WitchCard } from "../../record/story.ts";
import { isolated } from "../../text/cast.ts";
import type { Game } from "../game/use-game.ts";
import { TryalCard } from "../ui/card.tsx";
import { Emblem } from "../ui/emblem.tsx";

export interface Told {
  story: Story;
  names: readonly string[];
}

function roleText(since: number | null): string {
  if (since === null) return words.team.town;
  return since === 0 ? ending.fromStart : ending.since(since);
}

/** The witches first, in the order in which they turned. */
export function Roles({ game: { view }, story }: { game: Game; story: Story }): JSX.Element {
  const players = view.seats
    .map((player, seat) => ({ ...player, seat, since: story.witchSince[seat] ?? null }))
    .sort((a, b) => (a.since ?? Number.MAX_SAFE_INTEGER) - (b.since ?? Number.MAX_SAFE_INTEGER));
  return (
    <section class="panel parchment stack" aria-labelledby="roles">
      <h3 id="roles">{ending.rolesTitle}</h3>
      <ul class="ending-roles">
        {players.map(({ name, seat, since, alive, ghost }) => (
          <li key={seat} class={since === null ? undefined : "was-witch"}>
            <Emblem name={since === null ? "not-witch" : "witch"} />
            <span>
              <b>
                <bdi>{name}</bdi>
              </b>
              {seat === view.you?.seat && ` (${ending.you})`}
              {ghost && ` (${ending.ghost})`}
              <small>{roleText(since)}</small>
            </span>
            <small class="ending-fate">
              {!alive && <Emblem name="grave" />}
              {alive
                ? !ghost && ending[view.losers.includes(seat) ? "turnedLast" : "survived"]
                : ending.died[story.deaths.find((death) => death.seat === seat)?.cause ?? "earlier"]}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function fateOf({ turnedUp, by }: WitchCard, names: readonly string[]): string {
  return turnedUp === "accusation"
    ? ending.turnedUp.accusation(isolated(names[by ?? -1] ?? ""))
    : ending.turnedUp[turnedUp ?? "never"];
}

export function WitchCards({ story: { witchCards }, names }: Told): JSX.Element {
  return (
    <section class="panel stack" aria-labelledby="paths">
      <h3 id="paths">{ending.cardsTitle(witchCards.length)}</h3>
      <div class="ending-paths">
        {witchCards.map((card, place) => (
          <div key={place}>
            <TryalCard tryal="witch" />
            <ol>
              {card.path.map(({ seat, conspiracy }) => (
                <li key={conspiracy}>
                  <b>
                    <bdi>{names[seat]}</bdi>
                  </b>{" "}
                  <span class="hint">{conspiracy === 0 ? ending.dealt : ending.conspiracy(conspiracy)}</span>
                </li>
              ))}
              <li>{fateOf(card, names)}</li>
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}
