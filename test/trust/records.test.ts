// What the room writes down of a whole game with table options must be what the rules give.
import { expect, test } from "vitest";
import { quickRandom, randomAction } from "../../scripts/soak/random-game.ts";
import { gameRecord } from "../../src/protocol/record.ts";
import { checkRecord } from "../../src/record/check.ts";
import { scenesOf } from "../../src/record/scenes.ts";
import { playedRecord } from "../support/played-record.ts";
import { api, evict, inRoom, nextAlarm, useFakeClock } from "../support/room.ts";
import { rulesWith } from "../support/story.ts";

useFakeClock();

const ALL_BUT_GHOSTS = ["openConfession", "hiddenNight", "secretDead", "extraWitch", "shuffledPass", "accusedPicks"];

test.each([
  { bots: 1, turnSeconds: 86_400, options: ["ghosts"] },
  { bots: 2, turnSeconds: 60, options: ["ghosts", "openConfession", "secretDead", "shuffledPass"], seating: "listed" },
  { bots: 4, turnSeconds: 60, options: ALL_BUT_GHOSTS },
  { bots: 3, turnSeconds: 86_400, options: ["accusedPicks"], seating: "listed" },
])("a game against $bots bots with $options ends, and its record verifies", async ({ bots, options, ...settings }) => {
  const rules = rulesWith(options);
  const game = await api.lobby(1, { ...settings, rules });
  const [person] = game.seats;
  for (let added = 0; added < bots; added++) await person.post("/bots");
  const random = quickRandom(options.join());
  let view = await person.post("/start");
  for (let step = 0; view.phase !== "over"; step++) {
    const { prompt } = view;
    if (view.sleeping) view = await person.post("/wake");
    else if (prompt && !prompt.answer) {
      view = await person.post("/moves", {
        requestId: `${step}`,
        prompt: prompt.id,
        action: randomAction(prompt, random),
      });
    } else {
      expect(await nextAlarm(game), "something is due").toBe(true);
      view = await person.view();
    }
  }
  const record = gameRecord.parse(await game.spectator.get("/record"));
  expect(record).toMatchObject({ rulesVersion: view.rulesVersion, rules, seating: settings.seating ?? "shuffle" });
  expect(checkRecord(record)).toHaveProperty("confirmed");
  expect(view).toMatchObject(scenesOf(record).at(-1).table);
});

test("a game and a record that are older than an option take it as off", async () => {
  const withoutGhosts = (json) => json.replaceAll(',"ghosts":false', "");
  const game = await api.stage();
  await inRoom(game, ({ storage: { sql } }) => {
    const { snapshot } = sql.exec("SELECT snapshot FROM room").one();
    expect(withoutGhosts(snapshot)).not.toContain("ghosts");
    sql.exec("UPDATE room SET snapshot = ?", withoutGhosts(snapshot));
  });
  await evict(game);
  expect((await game.seats[0].move({ type: "draw" })).settings.rules).toEqual(rulesWith([]));
  const older = gameRecord.parse(JSON.parse(withoutGhosts(JSON.stringify(playedRecord("older")))));
  expect(older.rules).toEqual(rulesWith([]));
  expect(checkRecord(older)).toHaveProperty("confirmed");
});
