// A client of the public interface, over any fetch: the worker in workerd, or a server on loopback.
import { actionsOf } from "../../src/protocol/options.ts";

export const NAMES = ["Ann", "Ben", "พลอย", "Dao", "Eve", "Fah", "Gus", "Hana", "Ivy", "Jo", "Kit", "Lek"];
const TOWN_ROW = ["not-witch", "not-witch", "not-witch"];

/** Seat 0 is the witch and seat 1 the Constable, unless `seats` says otherwise. */
export function positionOf({ players = 4, seats = {}, ...rest } = {}) {
  const rows = [
    ["not-witch", "not-witch", "witch"],
    ["not-witch", "not-witch", "constable"],
  ];
  return {
    seed: "test",
    deck: Array(30).fill("accusation"),
    seats: NAMES.slice(0, players).map((name, seat) => ({ name, tryals: rows[seat] ?? TOWN_ROW, ...seats[seat] })),
    ...rest,
  };
}

/** The answer that does least. */
export function quietAction({ options }) {
  const actions = options.flatMap(actionsOf);
  return actions.find(({ type }) => ["draw", "end", "pass"].includes(type)) ?? actions[0];
}

export function apiOver(fetcher, origin) {
  let requests = 0;

  /** Returns `{status, body, headers, code}`. A string body is sent as it is. */
  async function send(method, path, { token, body, headers } = {}) {
    const response = await fetcher(`${origin}${path}`, {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json = text ? JSON.parse(text) : null;
    return { status: response.status, body: json, headers: response.headers, code: json?.error?.code };
  }

  function bodyOf(answer) {
    if (answer.status >= 400) throw new Error(`${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** One viewer of a game. `send` and each `try…` return the answer; the rest throw on a refusal. */
  function viewer(id, token) {
    const self = {
      id,
      token,
      send: (method, path, body, headers) => send(method, `/api/games/${id}${path}`, { token, body, headers }),
      get: async (path) => bodyOf(await self.send("GET", path)),
      post: async (path, body = {}) => bodyOf(await self.send("POST", path, body)),
      put: async (path, body = {}) => bodyOf(await self.send("PUT", path, body)),
      view: () => self.get(""),
      async tryMove(action, more) {
        const prompt = (await self.view()).prompt?.id ?? "none";
        return self.send("POST", "/moves", { requestId: `r${++requests}`, prompt, action, ...more });
      },
      move: async (action, more) => bodyOf(await self.tryMove(action, more)),
      trySay: (channel, text) => self.send("POST", "/messages", { requestId: `r${++requests}`, channel, text }),
      say: async (channel, text) => bodyOf(await self.trySay(channel, text)),
      tryPropose: (proposal) => self.send("POST", "/motions", { proposal }),
      propose: async (proposal) => bodyOf(await self.tryPropose(proposal)),
      tryVote: (motion, agree) => self.send("POST", "/votes", { motion, agree }),
      vote: async (motion, agree) => bodyOf(await self.tryVote(motion, agree)),
      async events(after = 0) {
        const { events, cursor, more } = await self.get(`/events?after=${after}`);
        return more ? [...events, ...(await self.events(cursor))] : events;
      },
      eventsOf: async (wanted) => (await self.events()).filter(({ type }) => type === wanted),
      names: async () => (await self.view()).seats.map(({ name }) => name),
      timeLeft: async () => (await self.view()).deadline - Date.now(),
    };
    return self;
  }

  function table(id, tokens, moderatorToken) {
    const seats = tokens.map((token) => viewer(id, token));
    const spectator = viewer(id);
    return {
      id,
      seats,
      spectator,
      moderator: moderatorToken && viewer(id, moderatorToken),
      view: spectator.view,
      eventsOf: spectator.eventsOf,
      names: spectator.names,
      timeLeft: spectator.timeLeft,
      /** Everyone who is asked answers, by `choose(prompt, seat)` or else as quietly as they can. */
      async answerAll(choose = () => undefined) {
        const views = await Promise.all(seats.map((seat) => seat.view()));
        for (const [seat, { prompt }] of views.entries()) {
          if (prompt) await seats[seat].move(choose(prompt, seat) ?? quietAction(prompt));
        }
      },
    };
  }

  return {
    send,
    viewer,
    table,
    /** A staged game: see positionOf. */
    async stage(position = {}, settings = {}, title) {
      const body = { position: positionOf(position), settings, title };
      const { id, tokens, moderatorToken } = bodyOf(await send("POST", "/api/games", { body }));
      return table(id, tokens, moderatorToken);
    },
    /** A lobby whose `seats` are in the order of joining, the host first. */
    async lobby(players = 4, settings = {}) {
      const { id, token } = bodyOf(await send("POST", "/api/games", { body: { name: NAMES[0], settings } }));
      const tokens = [token];
      for (const name of NAMES.slice(1, players)) tokens.push((await viewer(id).post("/seats", { name })).token);
      return table(id, tokens);
    },
  };
}
