// Requests that are nearly right, made from each route's own schema and then spoiled, against games in every phase.
import { expect, test } from "vitest";
import { z } from "zod";
import { randomAction } from "../../scripts/soak/random-game.ts";
import { randomStream, stagedKey } from "../../src/engine/index.ts";
import { ROUTES_BY_TAG } from "../../src/protocol/routes/openapi.ts";
import { hasBody } from "../../src/protocol/routes/route.ts";
import { NAMES } from "../support/api.ts";
import { useOutside } from "../support/mailbox.ts";
import { api, nextAlarm, storedBy, useFakeClock } from "../support/room.ts";

useFakeClock();
useOutside();

// The OpenAPI document is a static file, which the worker does not serve.
const ROUTES = Object.values(ROUTES_BY_TAG)
  .flatMap(Object.values)
  .filter(({ path }) => path !== "/api/openapi.json");
const ROUNDS = process.env.FULL === "1" ? 40 : 10;
const TEXTS = [
  ...["", " ", "0", "1", "-1", "1e9", "23:00", "07:00", "Asia/Bangkok", "0123456789abcdef", "1.2.3", "a@example.com"],
  ...["Ann", "สมชายเป็นแม่มด", "@Ben", "\0", "\ud800", "\u202e", "👩‍👩‍👧", "%", "%zz", "__proto__", "constructor"],
  ...["'; DROP TABLE room; --", "<script>", "a\r\nBcc: b", "(((", "\\", "x".repeat(65), "ก".repeat(3000)],
];
const NUMBERS = [0, 0, 1, 1, 2, 2, 3, 4, 5, 12, 60, 86_400, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308];
const STRAYS = [null, true, [], {}, [[]], [null], { type: "draw" }, { length: 1 }];
const BODIES = ["", "{", "null", "[]", "1", '"text"', '{"__proto__":{"name":1}}', "[".repeat(5000), " ".repeat(17_000)];

function valueFor(schema, definitions, random) {
  const next = (part) => valueFor(part, definitions, random);
  if (random.below(25) === 0) return random.pick([...TEXTS, ...NUMBERS, ...STRAYS]);
  if (schema.$ref) return next(definitions[schema.$ref.split("/").at(-1)]);
  if (schema.anyOf ?? schema.oneOf) return next(random.pick(schema.anyOf ?? schema.oneOf));
  if ("const" in schema) return schema.const;
  if (schema.enum) return random.pick(schema.enum);
  if (schema.type === "array") return Array.from({ length: random.below(6) }, () => next(schema.items));
  if (schema.type === "object") {
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([name]) => schema.required?.includes(name) || random.below(2),
    );
    return Object.fromEntries(fields.map(([name, field]) => [name, next(field)]));
  }
  const fitting = TEXTS.filter((text) => new RegExp(schema.pattern ?? "").test(text));
  return random.pick(
    { string: fitting.length > 0 ? fitting : TEXTS, boolean: [true, false], null: [null] }[schema.type] ?? NUMBERS,
  );
}

let bodiesSent = 0;

/** The bodies that are no request at all come in turn, so that every run has each of them several times. */
const bodyFor = (input) =>
  ++bodiesSent % 10 === 0 ? BODIES[(bodiesSent / 10) % BODIES.length] : JSON.stringify(input);

function requestFor(route, id, prompt, random) {
  const schema = z.toJSONSchema(route.input, { io: "input" });
  const input = valueFor(schema, schema.$defs, random);
  if (typeof input?.prompt === "string") input.prompt = prompt?.id;
  if (typeof input?.requestId === "string" && random.below(4) > 0) input.requestId = `fuzz-${random.below(1e9)}`;
  const path = route.path
    .replace(":id", id)
    .replace(":seat", encodeURIComponent(random.pick(["0", "3", "12", "-1", "x"])));
  if (hasBody(route)) return { path, body: bodyFor(input) };
  const query = Object.entries(input ?? {}).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return { path: `${path}?${new URLSearchParams(query)}` };
}

/** Moves the game on by one legal step, so that the fuzz meets every phase. */
async function advance(game, viewers, random) {
  for (const viewer of viewers) {
    const { body: view } = await viewer.send("GET", "");
    if (view.phase === "lobby" && view.you?.host) {
      await viewer.send("POST", (await viewer.send("POST", "/start", {})).status === 200 ? "/wake" : "/bots", {});
    }
    if (view.paused) await viewer.tryPropose({ type: "resume" });
    if (view.prompt && !view.prompt.answer) await viewer.tryMove(randomAction(view.prompt, random));
  }
  if (random.below(3) === 0) await nextAlarm(game);
}

const GAMES = {
  "a lobby and its game": () => api.lobby(5, { characters: "choose" }),
  "a game that is near its end": () =>
    api.stage(
      {
        players: 6,
        deck: ["conspiracy", "alibi"],
        seats: Object.fromEntries(NAMES.slice(0, 4).map((_, seat) => [seat, { hand: ["evidence", "accusation"] }])),
      },
      { moderator: true, turnSeconds: 3600 },
    ),
};

test.each(Object.keys(GAMES))("%s: never a 500, and never a change after a refusal", async (name) => {
  const random = randomStream(stagedKey(name), "fuzz");
  const game = await GAMES[name]();
  const viewers = [...game.seats, ...(game.moderator ? [game.moderator] : [])];
  const statuses = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (const route of random.shuffled(ROUTES)) {
      const caller = random.pick([...viewers, ...viewers, game.spectator, api.viewer(game.id, "no-such-token")]);
      const { prompt } = (await caller.send("GET", "")).body;
      const { path, body } = requestFor(route, random.below(30) === 0 ? "nosuchgame" : game.id, prompt, random);
      const before = await storedBy(game);
      const answer = await api.send(route.method, path, { token: caller.token, body });
      const request = `${route.method} ${path.slice(0, 200)} ${body?.slice(0, 500)}`;
      statuses.add(answer.status);
      expect(answer.status, request).toBeLessThan(500);
      if (answer.status >= 400) {
        expect(answer.body.error.message, request).toMatch(/\w+ \w+/);
        expect(await storedBy(game), request).toEqual(before);
      } else {
        expect(answer.status, request).toBe(route.status);
        expect(route.output.safeParse(answer.body).error, request).toBeUndefined();
      }
    }
    await advance(game, viewers, random);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 204, 400, 401, 403, 404, 409, 413, 422]));
});
