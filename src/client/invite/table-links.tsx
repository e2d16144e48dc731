import type { JSX } from "preact";
import { invite } from "#text/invite.ts";
import type { View } from "../../protocol/view.ts";
import { Emblem } from "../ui/emblem.tsx";

/** The other pages that belong to a table: its club, which only a member's view names, and the shared screen. */
export function TableLinks({ view: { id, club } }: { view: View }): JSX.Element {
  return (
    <>
      {club && (
        <a class="button quiet" href={`/c/${club}`}>
          <Emblem name="town" />
          {invite.club}
        </a>
      )}
      <a class="button quiet" href={`/g/${id}/screen`} target="_blank" rel="noreferrer">
        <Emblem name="screen" />
        {invite.screen}
      </a>
    </>
  );
}
