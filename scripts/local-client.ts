// A client of the public interface, for the scripts that put a local server under load.
import { request, WebSocket } from "undici";
import type { ApiError } from "../src/base/errors.ts";
import type { Frame } from "../src/protocol/changes.ts";
import { hasBody, type OutputOf, type RequestOf, type Route } from "../src/protocol/routes/route.ts";

/** Who calls. Without a token it is a spectator. */
export interface Client {
  origin: string;
  id: string;
  token?: string;
  /** Makes it a browser, which keeps its cookies here by name. */
  cookies?: Map<string, string>;
}

export type Reply<Of extends Route> = { output: OutputOf<Of> } | { error: ApiError };

export function headersOf({ origin, token, cookies }: Client): Record<string, string> {
  if (cookies) return { origin, cookie: [...cookies.values()].join("; ") };
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** Throws if no answer comes. A refusal is an answer. */
export async function send<Of extends Route>(
  client: Client,
  route: Of,
  input: RequestOf<Of> & object,
  signal?: AbortSignal,
): Promise<Reply<Of>> {
  const url = new URL(route.path.replace(":id", client.id), client.origin);
  if (!hasBody(route)) for (const [name, value] of Object.entries(input)) url.searchParams.set(name, `${value}`);
  const body = hasBody(route) ? JSON.stringify(input) : null;
  const response = await request(url, { method: route.method, headers: headersOf(client), body, signal });
  for (const line of [response.headers["set-cookie"] ?? []].flat()) {
    client.cookies?.set(line.slice(0, line.indexOf("=")), line.slice(0, line.indexOf(";")));
  }
  const json = JSON.parse((await response.body.text()) || "null");
  return response.statusCode < 400 ? { output: json } : { error: json.error };
}

export function outputOf<Of extends Route>(answer: Reply<Of>): OutputOf<Of> {
  if ("error" in answer) throw new Error(`Refused with ${answer.error.code}: ${answer.error.message}`);
  return answer.output;
}

export async function call<Of extends Route>(
  client: Client,
  route: Of,
  input: RequestOf<Of> & object,
): Promise<OutputOf<Of>> {
  return outputOf(await send(client, route, input));
}

/** Of a socket whose first frame has the whole view, and the events after the `after`th. */
export const socketUrl = ({ origin, id }: Client, after: number): string =>
  `${origin.replace("http", "ws")}/api/games/${id}/socket?after=${after}`;

export function openSocket(client: Client, after: number, onFrame: (frame: Frame) => void): WebSocket {
  const socket = new WebSocket(socketUrl(client, after), { headers: headersOf(client) });
  socket.onmessage = ({ data }) => {
    if (data !== "pong") onFrame(JSON.parse(data));
  };
  return socket;
}
