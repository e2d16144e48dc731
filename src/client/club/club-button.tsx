import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { club as text } from "#text/club.ts";
import type { View } from "../../protocol/view.ts";
import { useAttempt } from "../api/attempt.ts";
import { callGame } from "../api/games.ts";
import { repeatable } from "../api/repeatable.ts";
import { useFetched } from "../person/use-fetched.ts";
import { navigate } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { callClub, keepFounderToken } from "./calls.ts";
import { ClubNameForm } from "./name-form.tsx";

function Founding({ game, founder }: { game: string; founder: string }): JSX.Element {
  const clubs = useFetched(() => callClub("myClubs", {})).value?.clubs ?? [];
  const [attempt, busy] = useAttempt();

  async function countIn(club: string): Promise<void> {
    await callGame({ id: game }, "club", { club });
    navigate(`/c/${club}`);
  }

  // One id for both steps, so that trying again after the second has failed finds the club of the first.
  const found = (name: string): Promise<void> =>
    repeatable("club", { game, name }, async (requestId) => {
      const { id, token } = await callClub("foundClub", { name, requestId });
      keepFounderToken(id, token);
      await countIn(id);
    });

  return (
    <>
      <p>{text.found.lead}</p>
      <ClubNameForm initial={text.found.suggestion(founder)} action={text.found.submit} onSubmit={found} />
      {clubs.length > 0 && <h3>{text.found.orJoin}</h3>}
      {clubs.map(({ id, name }) => (
        <Button key={id} busy={busy} onClick={() => attempt(() => countIn(id))}>
          {name}
        </Button>
      ))}
    </>
  );
}

/** At the ending: the way to the game's club, or to making it a club's first. A spectator gets neither. */
export function ClubButton({ view: { id, club, you, staged } }: { view: View }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!you || staged) return null;
  if (club) {
    return (
      <a class="button" href={`/c/${club}`}>
        <Emblem name="host" />
        {text.found.open}
      </a>
    );
  }
  return (
    <>
      <Button emblem="host" onClick={() => setOpen(true)}>
        {text.found.button}
      </Button>
      {isOpen && (
        <Sheet class="club-founding" title={text.found.button} onClose={() => setOpen(false)}>
          <Founding game={id} founder={you.name} />
        </Sheet>
      )}
    </>
  );
}
