import type { JSX } from "preact";
import { home } from "#text/home.ts";
import { names } from "#text/names.ts";
import { useAction } from "../api/action.ts";
import { useFetched } from "../api/use-fetched.ts";
import { LoadClub } from "../club/club-file.tsx";
import { MyClubs } from "../club/my-clubs.tsx";
import { fetchMyGames } from "../person/fetch-my-games.ts";
import { PersonLinks } from "../person/links.tsx";
import { MyGames } from "../person/my-games.tsx";
import { goToGame, navigate } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { Explained, PlayingCard } from "../ui/card.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { Page } from "../ui/page.tsx";
import { Create } from "./create.tsx";
import { playAgainstBots } from "./practice.ts";
import { Skyline } from "./skyline.tsx";

const PITCH = ["accusation", "conspiracy", "night"] as const;

export function Home(): JSX.Element {
  const [act, busy] = useAction();
  const { value, reload } = useFetched(fetchMyGames);
  return (
    <Page class="home">
      <MyGames games={value?.games ?? []} />
      <MyClubs />
      <div class="home-hero stack">
        <Skyline />
        <h1>{names.game}</h1>
        <p>{home.tagline}</p>
      </div>
      <Create />
      <div class="home-more stack">
        <div class="home-ways">
          <Button kind="primary" emblem="play" busy={busy} onClick={() => act(playAgainstBots, goToGame)}>
            {home.playNow}
          </Button>
          <a class="button" href="/learn">
            <Emblem name="candle" />
            {home.learn}
          </a>
          <a class="button" href="/rules">
            <Emblem name="rules" />
            {home.rules}
          </a>
          {/* A document of its own: the target keeps the router off it. */}
          <a class="button quiet" href="/crier" target="_self">
            <Emblem name="crier" />
            {home.crier}
          </a>
        </div>
        <PersonLinks hasGames={Boolean(value?.games.length)} onChange={reload} />
      </div>
      <ul class="home-pitch">
        {PITCH.map((card) => (
          <li key={card}>
            <Explained card={<PlayingCard card={card} />}>
              <b>{home.pitch[card].title}</b>
              <span class="hint">{home.pitch[card].text}</span>
            </Explained>
          </li>
        ))}
      </ul>
      <LoadClub onDone={({ id }) => navigate(`/c/${id}`)} />
      <a class="home-credits" href="/credits">
        {home.credits}
      </a>
    </Page>
  );
}
