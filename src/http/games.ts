import { newGameId } from "../base/ids.ts";
import { createRoute, type GameRouteName, gameRoutes, rematchRoute, socketRoute } from "../protocol/game-routes.ts";
import { socketRequest } from "../room/serve/socket.ts";
import type { App, AppContext } from "./context.ts";
import { limitNewGames } from "./guards.ts";
import { callOf, gameIdOf, respond, roomNamed } from "./rooms.ts";

async function create(c: AppContext): Promise<Response> {
  await limitNewGames(c);
  const call = await callOf(c, createRoute);
  const id = newGameId();
  return respond(c, id, call, await roomNamed(c, id).create(id, new URL(c.req.url).origin, call));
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
