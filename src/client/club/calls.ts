import type { clubRoutes, foundClubRoute, myClubsRoute } from "../../protocol/routes/clubs.ts";
import type { OutputOf, RequestOf, Route } from "../../protocol/routes/route.ts";
import { request } from "../api/request.ts";
import { recall, remember } from "../storage.ts";

type Routes = typeof clubRoutes & { foundClub: typeof foundClubRoute; myClubs: typeof myClubsRoute };

/** The routes' methods and paths once more, because their schemas must stay out of the page. A test compares them. */
export const CLUB_CALLS: Record<keyof Routes, [method: Route["method"], path: string]> = {
  foundClub: ["POST", "/api/clubs"],
  myClubs: ["GET", "/api/me/clubs"],
  club: ["GET", "/api/clubs/:id"],
  subscribe: ["PUT", "/api/clubs/:id/subscription"],
  claimClub: ["POST", "/api/clubs/:id/founder"],
  renameClub: ["PATCH", "/api/clubs/:id"],
  mergeRows: ["POST", "/api/clubs/:id/merges"],
  removeRow: ["DELETE", "/api/clubs/:id/rows/:row"],
  startSeason: ["POST", "/api/clubs/:id/seasons"],
};

/** For a browser that founded a club, and has not yet shown that it speaks for its person. */
export const founderToken = (id: string): string | undefined => recall(`founder:${id}`, undefined);
export const keepFounderToken = (id: string, token: string): void => remember(`founder:${id}`, token);

export function callClub<Name extends keyof Routes>(
  name: Name,
  input: RequestOf<Routes[Name]> & object,
  id = "",
  token?: string,
): Promise<OutputOf<Routes[Name]>> {
  const [method, path] = CLUB_CALLS[name];
  return request<Routes[Name]>(
    method,
    path.replace(":id", id).replace(":row", `${Reflect.get(input, "row")}`),
    input,
    token,
  );
}
