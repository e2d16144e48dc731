import { expect, test } from "vitest";
import { GAME_CALLS } from "../../src/client/api/games.ts";
import { PERSON_CALLS } from "../../src/client/person/calls.ts";
import { gameRoutes, rematchRoute } from "../../src/protocol/routes/game.ts";
import { personRoutes } from "../../src/protocol/routes/person.ts";
import { reminderRoutes } from "../../src/protocol/routes/reminders.ts";

test("the page calls each route by the method and path that the server gives it", () => {
  const served = Object.entries({ ...gameRoutes, rematch: rematchRoute }).map(([name, { method, path }]) => [
    name,
    [method, path.replace("/api/games/:id", "")],
  ]);
  expect(GAME_CALLS).toEqual(Object.fromEntries(served));
});

test("so does the page's part about the person", () => {
  const served = Object.entries({ ...personRoutes, ...reminderRoutes });
  expect(Object.fromEntries(served.map(([name, { method, path }]) => [name, [method, path]]))).toMatchObject(
    PERSON_CALLS,
  );
});
