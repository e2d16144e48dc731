import { describe, expect, test } from "vitest";
import { APPS, useChatApp } from "../support/chat/apps.ts";
import { DAY, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);

  test("a seat's old owner is told that it has gone, with no button", async () => {
    const { game, users } = await app.stage({ turn: 1 }, { turnSeconds: null });
    const { motions } = await game.spectator.post("/reclaim", { requestId: "a-visitors-own-secret", seat: 0 });
    for (const seat of game.seats.slice(1)) await seat.vote(motions[0].id, true);
    await wait(game, DAY + MINUTE);
    expect(users[0].last).toMatchObject({
      text: expect.stringContaining("Your seat has been handed over"),
      buttons: [],
    });
  });
});
