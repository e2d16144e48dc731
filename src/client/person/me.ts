// This browser's person, as every part of the page sees them. Whatever changes them passes its answer to `setMe`.
import type { Me } from "../../protocol/routes/person.ts";
import { call } from "../api/call.ts";
import { fetchable } from "../api/use-fetched.ts";

export const [useMe, { set: setMe, reload: reloadMe }] = fetchable(() => call("me", {}));

export const hasAnythingToErase = ({ channels, pendingEmail, signsIn, inClubs }: Me): boolean =>
  channels.length > 0 || pendingEmail !== null || signsIn || inClubs;
