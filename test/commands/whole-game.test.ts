// The players here know nothing but what their mails say.
import { expect, test, vi } from "vitest";
import { randomStream } from "../../src/engine/index.ts";
import { useOutside } from "../support/mailbox.ts";
import { api, MINUTE, useFakeClock, wait } from "../support/room.ts";
import { inboxesOf, isAnswer } from "./post.ts";

useFakeClock();
const outside = useOutside();

const PLACEHOLDER = /NAME|ชื่อ/;
const NO_MOVE =
  /^(say|hunch|สังหรณ์|role|rules|กติกา|whisper|suspect|trust|claim|กระซิบ|อ่านกระซิบ|สงสัย|ไว้ใจ|ประกาศ|next turn|last words|no last|CARD|take|พูด|บทบาท|ตาหน้า|สั่งเสีย|ไม่สั่ง|การ์ด|หยิบ)|, /;
const REFUSED = /changed nothing|confirm|ยังไม่มีผล|ยืนยัน/;

/** The moves that a mail lists, with its seats filled in. Playing a card comes first, so that the game moves on. */
function movesIn({ text }, ownName) {
  const others = [...text.matchAll(/^• (\d+)\. ([^,(]+?) ?[,(]/gm)].filter(([, , name]) => name !== ownName);
  const listed = [...text.matchAll(/^• (.+?) — (.*)$/gm)].filter(([, reply]) => !NO_MOVE.test(reply));
  const filled = listed.map(([, reply, meaning]) => {
    const first = /#(\d+)/.exec(meaning)?.[1] ?? others[0]?.[1];
    const second = others.find(([, number]) => number !== first)?.[2] ?? first;
    return reply.replace(PLACEHOLDER, first).replace(PLACEHOLDER, second);
  });
  const isLastResort = (move) => /^(draw|confess|peek|จั่ว|สารภาพ|แอบดู)/.test(move);
  return [...filled.filter((move) => !isLastResort(move)), ...filled.filter(isLastResort)];
}

const OPTIONS = { openConfession: true, hiddenNight: true, secretDead: true, shuffledPass: true };
const TABLES = [
  ["the standard game", 4, {}],
  ["a game with ghosts", 2, { ...OPTIONS, ghosts: true }],
  ["a game with every other option", 4, { ...OPTIONS, extraWitch: true, accusedPicks: true }],
].slice(0, process.env.FULL === "1" ? undefined : 1);

test.each(TABLES)(
  "%s is played to a win by replies alone, in both languages",
  async (_, players, rules) => {
    const random = randomStream("16".repeat(32), "deal");
    vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => {
      bytes.set(bytes.map(() => random.below(256)));
      return bytes;
    });
    const game = await api.lobby(players, { characters: "choose", rules });
    const names = (await game.view()).seats.map(({ name }) => name);
    const inboxes = await inboxesOf(game, outside, ["en", "th", "th", "en"]);
    await game.seats[0].post("/start");

    const answered = new Set();
    for (let moved = true; moved; ) {
      moved = false;
      await wait(game, 2 * MINUTE);
      for (const [place, inbox] of inboxes.entries()) {
        const mail = inbox.all().findLast((mail) => !isAnswer(mail));
        const [move] = answered.has(mail) ? [] : movesIn(mail, names[place]);
        if (!move) continue;
        answered.add(mail);
        const { subject, text } = await inbox.reply(move, mail);
        expect(subject, `${move}\n${text}`).not.toMatch(REFUSED);
        moved = true;
      }
    }

    expect((await game.view()).winner).toMatch(/town|witches/);
    expect(await game.eventsOf("turn-missed")).toEqual([]);
  },
  300_000,
);
