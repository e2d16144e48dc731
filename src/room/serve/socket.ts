import { Refusal } from "../../base/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { socketRoute } from "../../protocol/routes/game.ts";
import { seatOf } from "../members.ts";
import type { Call } from "./call.ts";
import type { RequestContext } from "./request-context.ts";

// A socket cannot cross an RPC call, so this one call travels as a request.
const CALL_HEADER = "X-Call";

export function socketRequest(call: Call, upgrade: string | undefined): Request {
  const headers = new Headers({ [CALL_HEADER]: encodeURIComponent(JSON.stringify(call)) });
  if (upgrade?.toLowerCase() === "websocket") headers.set("Upgrade", "websocket");
  return new Request("https://room/socket", { headers });
}

export const callOfSocketRequest = (request: Request): Call =>
  JSON.parse(decodeURIComponent(request.headers.get(CALL_HEADER) ?? ""));

export function openSocket(context: RequestContext, request: Request): Response {
  const { store, room, viewer } = context;
  const { after } = context.inputFor(socketRoute);
  if (!request.headers.has("Upgrade")) throw new Refusal("malformed", "This route takes only a WebSocket upgrade");
  const missed =
    after === undefined ? null : store.tables.log.page(room, seatOf(room, viewer), after, LIMITS.eventsPerPage);
  const firstFrame = missed && { view: context.view(), events: missed.events };
  return new Response(null, { status: 101, webSocket: store.sockets.accept(viewer, firstFrame, Date.now()) });
}
