import type { createRoute, GameRoutes, rematchRoute } from "../../protocol/routes/game.ts";
import type { nothing, OutputOf, RequestOf, Route } from "../../protocol/routes/route.ts";
import { request } from "./request.ts";

type Routes = GameRoutes & { rematch: typeof rematchRoute };
export type CallName = keyof Routes;
export type Input<Name extends CallName> = RequestOf<AsCalled<Name>> & object;
/** Only a read brings the view: whatever acts asks for a minimal answer, and its change comes by the socket. */
export type Output<Name extends CallName> = OutputOf<AsCalled<Name>>;
type AsCalled<Name extends CallName> = Name extends "view" ? Routes[Name] : WithoutView<Routes[Name]>;
type WithoutView<Of extends Route> = Of["output"] extends Routes["view"]["output"]
  ? Route<Of["input"], typeof nothing>
  : Of;

/** The routes' methods and paths once more, because their schemas must stay out of the page. A test compares them. */
export const GAME_CALLS: Record<CallName, [method: Route["method"], path: string]> = {
  view: ["GET", ""],
  events: ["GET", "/events"],
  record: ["GET", "/record"],
  join: ["POST", "/seats"],
  removeSeat: ["DELETE", "/seats/:seat"],
  addBot: ["POST", "/bots"],
  settings: ["PATCH", "/settings"],
  seating: ["PUT", "/seating"],
  start: ["POST", "/start"],
  move: ["POST", "/moves"],
  outlook: ["POST", "/outlook"],
  order: ["PUT", "/order"],
  cancelOrder: ["DELETE", "/order"],
  withdrawConfession: ["DELETE", "/confession"],
  draft: ["PUT", "/draft"],
  botSpeed: ["PUT", "/bot-speed"],
  message: ["POST", "/messages"],
  seen: ["POST", "/seen"],
  notes: ["GET", "/notes"],
  saveNotes: ["PUT", "/notes"],
  wake: ["POST", "/wake"],
  propose: ["POST", "/motions"],
  vote: ["POST", "/votes"],
  presence: ["PUT", "/presence"],
  takeOver: ["POST", "/takeover"],
  checkOffer: ["POST", "/offer"],
  askForCode: ["POST", "/codes"],
  enterCode: ["POST", "/codes/enter"],
  reclaim: ["POST", "/reclaim"],
  collectSeat: ["POST", "/collect"],
  makeLink: ["POST", "/links"],
  openLink: ["POST", "/open"],
  club: ["PUT", "/club"],
  rematch: ["POST", "/rematch"],
};

/** The outlook is posted only because it has a body. */
export const isRead = (name: CallName): boolean => GAME_CALLS[name][0] === "GET" || name === "outlook";

/** A game, and who is calling: the holder of `token`, or without one whoever this browser's cookie says. */
export interface Caller {
  id: string;
  token?: string;
}

export const gameUrl = (id: string): string => `/api/games/${id}`;

export function callGame<Name extends CallName>(
  { id, token }: Caller,
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  const [method, path] = GAME_CALLS[name];
  const filled = path.replace(/:(\w+)/, (_, field: string) => `${Reflect.get(input, field)}`);
  return request<AsCalled<Name>>(method, gameUrl(id) + filled, input, token);
}

export function createGame(input: RequestOf<typeof createRoute>): Promise<OutputOf<typeof createRoute>> {
  return request<typeof createRoute>("POST", "/api/games", input);
}
