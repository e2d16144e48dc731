// The clubs that a person has played in.
import type { Env } from "../env.ts";
import { updatePerson } from "./objects.ts";
import { including, type Person } from "./records.ts";

export const addClub = (env: Env, id: string, club: string): Promise<Person> =>
  updatePerson(env, id, (person) => {
    person.clubs = including(person.clubs, club);
  });

/** For a person who erases themselves. */
export async function untieClubs(env: Env, { id }: Person): Promise<void> {
  await updatePerson(env, id, (person) => {
    person.clubs = [];
  });
}

/** For a person who becomes another by signing in. */
export async function moveClubs(env: Env, from: Person, to: string): Promise<void> {
  for (const club of from.clubs) await addClub(env, to, club);
}
