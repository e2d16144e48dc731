import { DAY_MS } from "../base/durations.ts";
import { unwrap } from "../base/rpc.ts";
import type { ClubInvitation } from "../channels/notice.ts";
import type { Env } from "../env.ts";
import { personObject, readPerson, updatePerson } from "./objects.ts";
import { including } from "./records.ts";

const REMEMBERED = 20;

/** Tells a person of a club's new lobby, once however often this is called. `due` can put it off past the night. */
export async function invite(env: Env, id: string, invitation: ClubInvitation, due = Date.now()): Promise<void> {
  const { contacts, invitedTo } = await readPerson(env, id);
  if (contacts.length === 0 || invitedTo.includes(invitation.game)) return;
  const message = { id: `invitation-${invitation.game}`, due, expires: due + DAY_MS, failures: 0, served: [] };
  await unwrap(personObject(env, id).enqueue({ ...message, kind: "invitation", invitation, person: id }));
  await updatePerson(env, id, (person) => {
    person.invitedTo = including(person.invitedTo, invitation.game).slice(-REMEMBERED);
  });
}
