import { newGameId } from "../base/ids.ts";
import { parseJson } from "../base/refusal.ts";
import { hashOf } from "../base/signing.ts";
import { createRoute, type GameRouteName, gameRoutes, rematchRoute, socketRoute } from "../protocol/game-routes.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Call } from "../room/serve/call.ts";
import { socketRequest } from "../room/serve/socket.ts";
import type { App, AppContext } from "./context.ts";
import { limitNewGames } from "./guards.ts";
import { callOf, gameIdOf, respond, roomNamed } from "./rooms.ts";

/** A repeated request names the same room, which answers it as before. */
function idOfRequest(body: unknown): string {
  const request = createRoute.input.safeParse(body).data;
  if ((request?.requestId?.length ?? 0) < LIMITS.secretIdLength) return newGameId();
  return hashOf(JSON.stringify({ ...request, randomness: null }))
    .slice(0, 20)
    .replaceAll("0", "g")
    .replaceAll("1", "h");
}

async function createAs(c: AppContext, id: string, call: Call): Promise<Response> {
  const reply = await roomNamed(c, id).create(id, new URL(c.req.url).origin, call);
  return reply ? respond(c, id, call, reply) : createAs(c, newGameId(), call);
}

async function create(c: AppContext): Promise<Response> {
  await limitNewGames(c);
  const call = await callOf(c, createRoute);
  return createAs(c, idOfRequest(parseJson(call.input)), call);
}

async function rematch(c: AppContext): Promise<Response> {
  const call = await callOf(c, rematchRoute);
  const invitation = await roomNamed(c, gameIdOf(c)).inviteToRematch(call);
  if ("status" in invitation) return respond(c, gameIdOf(c), call, invitation);
  return respond(c, invitation.id, call, await roomNamed(c, invitation.id).enterRematch(invitation));
}

async function socket(c: AppContext): Promise<Response> {
  return roomNamed(c, gameIdOf(c)).fetch(socketRequest(await callOf(c, socketRoute), c.req.header("Upgrade")));
}

async function serve(c: AppContext, name: GameRouteName): Promise<Response> {
  const call = await callOf(c, gameRoutes[name]);
  return respond(c, gameIdOf(c), call, await roomNamed(c, gameIdOf(c)).serve(name, call));
}

const isRouteName = (name: string): name is GameRouteName => name in gameRoutes;

export function addGameRoutes(app: App): void {
  app.on(createRoute.method, createRoute.path, create);
  app.on(rematchRoute.method, rematchRoute.path, rematch);
  app.on(socketRoute.method, socketRoute.path, socket);
  for (const name of Object.keys(gameRoutes).filter(isRouteName)) {
    app.on(gameRoutes[name].method, gameRoutes[name].path, (c) => serve(c, name));
  }
}
