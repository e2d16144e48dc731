import type { personRoutes } from "../../protocol/routes/person.ts";
import type { reminderRoutes } from "../../protocol/routes/reminders.ts";
import type { OutputOf, RequestOf, Route } from "../../protocol/routes/route.ts";
import { request } from "../api/request.ts";

type Routes = typeof personRoutes & Omit<typeof reminderRoutes, "setSeatEmail" | "removeSeatEmail">;

/** The routes' methods and paths once more, because their schemas must stay out of the page. A test compares them. */
export const PERSON_CALLS: Record<keyof Routes, [method: Route["method"], path: string]> = {
  me: ["GET", "/api/me"],
  setLanguage: ["PATCH", "/api/me"],
  setFirstChannel: ["PUT", "/api/me/first-channel"],
  trustBrowser: ["POST", "/api/me/browsers/trust"],
  signOut: ["DELETE", "/api/me/browsers"],
  erase: ["DELETE", "/api/me"],
  myGames: ["GET", "/api/me/games"],
  setEmail: ["PUT", "/api/me/email"],
  removeEmail: ["DELETE", "/api/me/email"],
  pushKey: ["POST", "/api/me/push-key"],
  addDevice: ["PUT", "/api/me/devices"],
  removeDevices: ["DELETE", "/api/me/devices"],
  askSignIn: ["POST", "/api/me/sign-in-mail"],
  signIn: ["POST", "/api/me/sign-in"],
  reminders: ["GET", "/api/games/:id/reminders"],
  mute: ["PUT", "/api/games/:id/mute"],
  sendSeatLink: ["POST", "/api/games/:id/seat-link"],
  setWebhook: ["PUT", "/api/games/:id/webhook"],
  removeWebhook: ["DELETE", "/api/games/:id/webhook"],
};

export function call<Name extends keyof Routes>(
  name: Name,
  input: RequestOf<Routes[Name]> & object,
  gameId = "",
): Promise<OutputOf<Routes[Name]>> {
  const [method, path] = PERSON_CALLS[name];
  return request<Routes[Name]>(method, path.replace(":id", gameId), input);
}
