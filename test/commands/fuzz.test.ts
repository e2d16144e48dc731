import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeMail } from "../../src/channels/mail/inbound/decode.ts";
import { isOffered } from "../../src/protocol/options.ts";
import { anyMail, anyName, anyReply } from "./scraps.ts";
import { tableWith } from "./table.ts";

const NAMES = ["Somchai", "Ploy", "2", "พลอย"];
const seeded = (numRuns) => ({ seed: 1692, numRuns });
const night = (seats) => tableWith({ names: NAMES, seats, deck: ["night"], moves: [[0, { type: "draw" }]] });

test("any text is refused with a reason, or is a move that the prompt offers", async () => {
  let moves = 0;
  const tables = fc.constantFrom(tableWith({ names: NAMES }), night());
  const property = fc.property(tables, anyReply(NAMES), (table, text) => {
    const move = table.reading(text).commands?.find((command) => "prompt" in command);
    if (!move) return;
    moves++;
    expect(isOffered(table.view.prompt.options, move.action ?? move.plays[0])).toBe(true);
  });
  await fc.assert(property, seeded(1500));
  expect(moves).toBeGreaterThan(20);
});

test("any mail, whatever its headers claim, comes out as text", async () => {
  const mails = fc.oneof(
    anyMail(NAMES).map((mail) => new TextEncoder().encode(mail)),
    fc.uint8Array({ maxLength: 200 }),
  );
  const property = fc.asyncProperty(mails, async (raw) => {
    expect((await decodeMail(raw, { from: "a@mail.example", to: "b@reply.example" })).text).toBeTypeOf("string");
  });
  await fc.assert(property, seeded(400));
});

test("whatever the players are called, #N names a seat, and a name never names another's", async () => {
  const property = fc.property(fc.uniqueArray(anyName, { minLength: 4, maxLength: 4 }), (names) => {
    const table = tableWith({ names });
    expect(table.reply("robbery #2 to #3, evidence #4")).toBe("robbery 2 3, evidence 4");
    if (/#\d/.test(names[2])) return;
    expect(table.reply(`evidence ${names[2]}`)).toMatch(/^((\? )?evidence 3$|refused)/);
  });
  await fc.assert(property, seeded(200));
});

test("what a reply comes to does not depend on cards that its sender cannot see", async () => {
  const swapped = {
    1: { tryals: ["not-witch", "not-witch", "not-witch"] },
    2: { tryals: ["witch", "not-witch", "not-witch"], hand: ["witness"] },
  };
  const twins = [
    [tableWith({ names: NAMES }), tableWith({ names: NAMES, seats: swapped })],
    [night(), night(swapped)],
  ];
  const property = fc.property(fc.constantFrom(...twins), anyReply(NAMES), ([one, other], text) => {
    expect(one.reply(text)).toEqual(other.reply(text));
  });
  await fc.assert(property, seeded(400));
});
