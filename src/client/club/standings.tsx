import type { JSX } from "preact";
import { club as text } from "#text/club.ts";
import { rankOf } from "../../protocol/club-rank.ts";
import type { ClubView } from "../../protocol/routes/clubs.ts";

const FIGURES = ["games", "wins", "townWins", "witchWins", "awards"] as const;

function Table({ standings, you }: ClubView): JSX.Element {
  const { columns } = text.standings;
  return (
    <table class="club-table">
      <thead>
        <tr>
          <th scope="col">{columns.name}</th>
          {FIGURES.map((figure) => (
            <th key={figure} scope="col">
              {columns[figure]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <tr key={standing.row} class={standing.row === you.row ? "is-you" : ""}>
            <th scope="row">
              <span class="hint club-rank">{rankOf(standing, standings)}</span>
              <bdi>{standing.name}</bdi>
              {standing.row === you.row && <span class="hint"> ({text.standings.you})</span>}
            </th>
            {FIGURES.map((figure) => (
              <td key={figure} class={figure}>
                {standing[figure]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ club, onSeason }: { club: ClubView; onSeason: (season: number) => void }): JSX.Element {
  const seasons = Array.from({ length: club.seasons }, (_, place) => club.seasons - place);
  return (
    <section class="stack" aria-labelledby="club-standings">
      <div class="club-heading spread">
        <h2 id="club-standings">{text.standings.title}</h2>
        {club.seasons > 1 && (
          <select
            aria-label={text.standings.seasons}
            value={club.season}
            onChange={(event) => onSeason(Number(event.currentTarget.value))}
          >
            {seasons.map((season) => (
              <option key={season} value={season}>
                {text.standings.season(season)}
              </option>
            ))}
          </select>
        )}
      </div>
      {club.standings.length > 0 ? <Table {...club} /> : <p>{text.standings.empty}</p>}
      <p class="hint">{text.standings.how}</p>
    </section>
  );
}
