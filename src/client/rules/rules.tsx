import type { ComponentChildren, JSX } from "preact";
import { cards } from "#text/cards.ts";
import { names } from "#text/names.ts";
import { rules } from "#text/rules.ts";
import { CARD_FACTS, CARDS, CHARACTERS, colourOf, TRYALS, tryalDeal } from "../../protocol/cards.ts";
import type { Chapter, Points } from "../../text/en/rules.ts";
import { CharacterCard, ColourMark, Explained, PlayingCard, TryalCard } from "../ui/card.tsx";

/** The table sizes that are dealt alike. */
const SIZES = [
  [4, 5],
  [6, 7],
  [8, 9],
  [10, 12],
] as const;

function Prose({ chapter: { paragraphs, steps } }: { chapter: Chapter }): JSX.Element {
  return (
    <>
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {steps && (
        <ol>
          {steps.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ol>
      )}
    </>
  );
}

function Topics({ points: { intro, points } }: { points: Points }): JSX.Element {
  return (
    <>
      <p>{intro}</p>
      <dl>
        {points.map(([topic, text]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Gallery({
  entries,
}: {
  entries: { face: JSX.Element; name: string; note?: string; text: string }[];
}): JSX.Element {
  return (
    <ul class="rules-gallery">
      {entries.map(({ face, name, note, text }) => (
        <li key={name}>
          <Explained card={<span aria-hidden="true">{face}</span>}>
            <span>
              <b>{name}</b> {note && <span class="hint">{note}</span>}
            </span>
            <span>{text}</span>
          </Explained>
        </li>
      ))}
    </ul>
  );
}

function DealTable(): JSX.Element {
  return (
    <table>
      <caption class="hint">{rules.deal.caption}</caption>
      <tbody>
        <tr>
          <th scope="row">{rules.deal.players}</th>
          {SIZES.map(([from, to]) => (
            <th scope="col" key={from}>{`${from}–${to}`}</th>
          ))}
        </tr>
        {(["each", "witches"] as const).map((row) => (
          <tr key={row}>
            <th scope="row">{rules.deal[row]}</th>
            {SIZES.map(([players]) => (
              <td key={players}>{tryalDeal(players)[row]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PlayingCards(): JSX.Element {
  return (
    <>
      {(["red", "green", "blue", "black"] as const).map((colour) => (
        <div key={colour} class="stack">
          <h3>
            <ColourMark colour={colour} /> {names.colour[colour]} <span class="hint">{cards.colour[colour]}</span>
          </h3>
          <Gallery
            entries={CARDS.filter((card) => colourOf(card) === colour).map((card) => ({
              face: <PlayingCard card={card} />,
              name: names.card[card],
              note: rules.copies(CARD_FACTS[card].copies),
              text: cards.card[card],
            }))}
          />
        </div>
      ))}
    </>
  );
}

function chapters(): [id: string, title: string, body: ComponentChildren][] {
  const prose = (
    id: "goal" | "setup" | "turn" | "conspiracy" | "night" | "death",
    more?: JSX.Element,
  ): [string, string, ComponentChildren] => [id, rules[id].title, [<Prose key={id} chapter={rules[id]} />, more]];
  const tryals = TRYALS.map((tryal) => ({
    face: <TryalCard tryal={tryal} />,
    name: names.tryal[tryal],
    text: cards.tryal[tryal],
  }));
  const characters = CHARACTERS.map((character) => ({
    face: <CharacterCard character={character} />,
    name: names.character[character],
    text: cards.character[character],
  }));
  return [
    prose("goal", <Gallery entries={tryals} />),
    prose("setup", <DealTable />),
    prose("turn"),
    prose("conspiracy"),
    prose("night"),
    prose("death"),
    ["cards", rules.cards, <PlayingCards key="cards" />],
    ["characters", rules.characters, <Gallery key="characters" entries={characters} />],
    ["online", rules.online.title, <Topics key="online" points={rules.online} />],
    ["house", rules.house.title, <Topics key="house" points={rules.house} />],
  ];
}

/** Scrolls without touching the address, which in a game must stay the link to share. */
function jumpTo(event: Event, id: string): void {
  event.preventDefault();
  const heading = document.getElementById(id);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

/** The whole of the rules, on parchment: for their own page and for a sheet over the table. */
export function Rules(): JSX.Element {
  const all = chapters();
  return (
    <div class="rules">
      <nav aria-label={rules.contents}>
        {all.map(([id, title]) => (
          <a key={id} href={`#rules-${id}`} onClick={(event) => jumpTo(event, `rules-${id}`)}>
            {title}
          </a>
        ))}
      </nav>
      <div class="rules-chapters">
        {all.map(([id, title, body]) => (
          <section key={id} class="stack">
            <h2 id={`rules-${id}`} tabIndex={-1}>
              {title}
            </h2>
            {body}
          </section>
        ))}
      </div>
    </div>
  );
}
