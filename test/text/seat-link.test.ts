import { expect, test } from "vitest";
import { CHANNELS } from "../../src/channels/table.ts";

test.each(["en", "th"])(
  "a LINE player, who is sent no link to a lost seat, is told where to get one: %s",
  async (language) => {
    const { person } = await import(`../../src/text/${language}/person.ts`);
    const { conversation } = await import(`../../src/text/${language}/conversation.ts`);
    expect(
      Object.keys(CHANNELS)
        .filter((name) => CHANNELS[name].reasons.includes("link"))
        .sort(),
    ).toEqual(["mail", "telegram"]);
    expect(person.seatLink.why).toMatch(
      new RegExp(`Telegram.*LINE.*“${conversation.home.open}”.*“${conversation.home.more}”`),
    );
  },
);
