// The clubs that a person has founded, played in or subscribed to.
import { unwrap } from "../base/rpc.ts";
import { clubNamed, summaryOfClub } from "../club/clubs.ts";
import { CLUB_LIMITS } from "../protocol/club-limits.ts";
import type { ClubSummary } from "../protocol/routes/clubs.ts";
import type { PersonEnv } from "./env.ts";
import { updatePerson } from "./objects.ts";
import { including, type Person } from "./records.ts";

export const addClub = (env: PersonEnv, id: string, club: string): Promise<Person> =>
  updatePerson(env, id, (person) => {
    person.clubs = including(person.clubs, club);
  });

/** The newest first, without those that have been deleted. */
export async function clubsOf(env: PersonEnv, { clubs }: Person): Promise<ClubSummary[]> {
  const summaries = clubs
    .toReversed()
    .slice(0, CLUB_LIMITS.listedClubs)
    .map((id) => summaryOfClub(env, id));
  return (await Promise.all(summaries)).flatMap((summary) => summary ?? []);
}

/** For a person who erases themselves. Their rows stay, and follow their names. */
export async function untieClubs(env: PersonEnv, { id, clubs }: Person): Promise<void> {
  for (const club of clubs) await unwrap(clubNamed(env, club).replacePerson(id, null));
  await updatePerson(env, id, (person) => {
    person.clubs = person.clubs.filter((club) => !clubs.includes(club));
  });
}

/** `to` takes the place of a person who has become them, or shares that of one who only gave their address. */
export async function passClubs(
  env: PersonEnv,
  from: Person,
  to: string,
  how: "replacePerson" | "sharePerson",
): Promise<void> {
  for (const club of from.clubs) {
    await addClub(env, to, club);
    await unwrap(clubNamed(env, club)[how](from.id, to));
  }
}
