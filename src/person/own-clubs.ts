// The clubs that a person has founded, played in or subscribed to.
import { unwrap } from "../base/rpc.ts";
import { clubNamed } from "../club/clubs.ts";
import type { Env } from "../env.ts";
import { CLUB_LIMITS } from "../protocol/club-limits.ts";
import type { ClubSummary } from "../protocol/routes/clubs.ts";
import { updatePerson } from "./objects.ts";
import { including, type Person } from "./records.ts";

export const addClub = (env: Env, id: string, club: string): Promise<Person> =>
  updatePerson(env, id, (person) => {
    person.clubs = including(person.clubs, club);
  });

/** The newest first. */
export const clubsOf = (env: Env, { clubs }: Person): Promise<ClubSummary[]> =>
  Promise.all(
    clubs
      .slice(-CLUB_LIMITS.listedClubs)
      .reverse()
      .map((id) => unwrap(clubNamed(env, id).summary())),
  );

/** For a person who erases themselves. Their rows stay, and follow their names. */
export async function untieClubs(env: Env, { id, clubs }: Person): Promise<void> {
  for (const club of clubs) await unwrap(clubNamed(env, club).replacePerson(id, null));
  await updatePerson(env, id, (person) => {
    person.clubs = person.clubs.filter((club) => !clubs.includes(club));
  });
}

/** For a person who becomes another by signing in. */
export async function moveClubs(env: Env, from: Person, to: string): Promise<void> {
  for (const club of from.clubs) {
    await addClub(env, to, club);
    await unwrap(clubNamed(env, club).replacePerson(from.id, to));
  }
}
