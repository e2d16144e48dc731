// A private chat: every move and matter by buttons, and by typing.
import { describe, expect, test } from "vitest";
import { spacedCode } from "../../src/text/spaced-code.ts";
import { APPS, useChatApp } from "../support/chat/apps.ts";
import { buttonOn, labelsOn } from "../support/chat/chats.ts";
import { newBrowser } from "../support/mailbox.ts";
import { api, HOUR, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();

const holding = (hand, more = {}) => ({ seats: { 0: { hand, ...more } } });
const NIGHT = { deck: ["night", ...Array(20).fill("accusation")] };

describe.each(APPS)("in %s", (name) => {
  const app = useChatApp(name);

  async function alone(position, settings, language) {
    const { game, users } = await app.stage(position, settings, 1, language);
    return { game, ann: users[0], seat: game.seats[0] };
  }

  describe("by buttons", () => {
    test("three different red cards go on one target in five taps", async () => {
      const { game, users } = await app.stage({ seats: [{ hand: ["accusation", "evidence", "witness", "alibi"] }] });
      const [ann] = users;
      await ann.taps("Accusation", "Ben 0/7", "+ Evidence");
      expect(ann.card.text).toContain("Ben will have 4 of 7 points");
      expect(labelsOn(ann.card)).toEqual(["Confirm, and end my turn", "+ Witness", "‹ Back"]);
      await ann.taps("+ Witness", "Confirm, and end my turn");
      const played = (await game.spectator.events()).filter(({ type }) => type === "played");
      expect(played).toMatchObject(["accusation", "evidence", "witness"].map((card) => ({ card, target: 1 })));
      expect((await game.view()).turn).toBe(1);
    });

    test("a play is card, target, what it will do, confirm", async () => {
      const { game, ann } = await alone({
        seats: { 0: { hand: ["evidence", "stocks"] }, 1: { front: ["evidence", "accusation"] } },
      });
      await ann.taps("Evidence", "Ben 4/7");
      expect(ann.card.text).toMatch(/Ben will have 7 of 7 points.\nThat turns up/);
      expect(ann.card.text).toContain("each step of your turn has 10 minutes");
      expect(await game.eventsOf("played")).toEqual([]);
      await ann.taps("Confirm", "Card 3", "End my turn");
      expect(await game.view()).toMatchObject({ turn: 1, seats: { 1: { revealed: ["constable"] } } });
      // Telegram edits one message through the turn.
      expect(ann.messages).toHaveLength(name === "telegram" ? 1 : 6);
    });

    test.each([
      [{ card: "robbery", target: 1, to: 2 }, {}, ["Robbery", "Ben", "พลอย", "Confirm"]],
      [{ card: "curse", target: 1, pick: "piety" }, {}, ["Curse", "Ben", "Piety", "Confirm, and end my turn"]],
      [
        { card: "alibi", as: "witness", target: 2 },
        { character: "will-griggs" },
        ["Alibi as Witness", "พลอย 0/7", "Confirm"],
      ],
    ])("%o", async (play, own, taps) => {
      const ben = { hand: ["arson"], front: ["piety", "asylum"] };
      const { game, ann } = await alone({ seats: { 0: { hand: ["robbery", "curse", "alibi"], ...own }, 1: ben } });
      await ann.taps(...taps);
      expect(await game.eventsOf("played")).toMatchObject([play]);
    });

    test("as many Accusations as a reveal takes are one tap", async () => {
      const { game, ann } = await alone({
        deck: [],
        seats: { 0: { hand: Array(6).fill("accusation") }, 2: { front: ["evidence"] } },
      });
      await ann.taps("Accusation ×6", "พลอย 3/7", "Play 4 of these, and end my turn");
      expect(await game.view()).toMatchObject({ turn: 1, seats: { 0: { hand: 2 }, 2: { hidden: 2 } } });
    });

    test("Parris takes from the discard pile", async () => {
      const { ann, seat } = await alone(holding([], { character: "samuel-parris" }));
      await ann.taps("Take a discard", "Witness", "Take a discard", "Asylum");
      expect((await seat.view()).you.hand).toEqual(["witness", "asylum"]);
    });

    test("an order can be read and cancelled before the Night's ballot, and a pause shows the time left", async () => {
      const { game, ann, seat } = await alone({ ...NIGHT, turn: 3 });
      await ann.taps("Draw next turn");
      await game.seats[3].move({ type: "draw" });
      await wait(game, HOUR);
      expect(ann.card.text).toContain("Standing order for your next turn: draw");
      await seat.propose({ type: "pause" });
      await ann.taps("Cancel my plan");
      expect((await seat.view()).you.orders.turn).toBeNull();
      expect(ann.card.text).toContain("⏸ 23 hours left");
    });

    test("with ghosts the witches attack and do not kill, and the gavel may go to nobody", async () => {
      const seats = { 1: { ghost: true }, 3: { ghost: true } };
      const { ann, seat } = await alone({ ...NIGHT, seats }, { rules: { ghosts: true } });
      await ann.say("draw");
      expect(ann.card.text).toContain("Whom should the witches attack?");
      await ann.tap(/^Dao/);
      expect(ann.card.text).toContain("Attack: Dao");
      await ann.taps("Nobody", "Do not confess");
      expect((await seat.view()).prompt.answer).toEqual({ type: "night", kill: 3 });
    });

    test("a standing order is planned card by card, and played in its turn", async () => {
      const { game, ann, seat } = await alone({ turn: 3, ...holding(["evidence", "stocks", "accusation"]) });
      await ann.taps("Draw next turn", "Cancel my plan", "Plan next turn", "Evidence", "Ben 0/7", "Stocks", "Dao");
      expect(labelsOn(ann.card)).toEqual(["Finish the plan", "Accusation", "Take a card out", "‹ Back"]);
      await ann.taps("Accusation", "Dao 0/7", "Finish the plan", "In case 2");
      await ann.taps("Change my plan", "Take a card out", "3. Accusation", "Finish the plan", "In case 2");
      expect((await seat.view()).you.orders.turn.caution).toBe("careful");
      const before = ann.messages.length;
      await game.answerAll();
      await wait(game, HOUR);
      expect(await game.eventsOf("played")).toMatchObject([
        { card: "evidence", target: 1 },
        { card: "stocks", target: 3 },
      ]);
      expect(ann.messages).toHaveLength(before);
    });

    test("a ballot carries a confession, whose Tryal shows only as a secret", async () => {
      const { ann, seat } = await alone(NIGHT);
      await ann.taps("Draw two cards", "Ben", "Dao", "Confess a Tryal", "Card 3");
      expect(app.secretOf(ann)).toContain("Card 3 is: Witch.\nIf it is turned up, you die.");
      const fatal = ann.card.text;
      await ann.taps("‹ Back", "Card 1");
      expect(ann.card.text).toBe(fatal.replace("Card 3", "Card 1"));
      await ann.tap("Confirm");
      expect(await seat.view()).toMatchObject({
        prompt: { answer: { kill: 1, protect: 3 } },
        you: { orders: { confession: { type: "confess", index: 0 } } },
      });
      await ann.taps("Change my answer", "Dao", "Ben", "Ask me later");
      expect((await seat.view()).prompt.answer).toMatchObject({ kill: 3, protect: 1 });
    });

    test("a claim, a vote for a pace, and going away", async () => {
      const {
        game,
        users: [ann, ben, ploy],
      } = await app.stage({}, {}, 3);
      await ann.taps("More", "Make a claim", "I suspect…", "Dao");
      expect(await game.eventsOf("claim")).toMatchObject([{ seat: 0, claim: { type: "suspect", seat: 3 } }]);
      await ann.taps("More", "Call a vote", "Change the pace", "Slow", "Confirm");
      for (const user of [ben, ploy]) {
        await user.say("/status");
        await user.tap("Agree");
      }
      expect((await game.view()).settings.pace).toBe("slow");
      await ben.taps("More", "Let a bot play", "Confirm");
      expect((await game.view()).seats[1].absent).toBe("away");
      await ben.tap("Take my seat back");
      expect((await game.view()).seats[1].absent).toBe(null);
    });

    test("last words may be one's own", async () => {
      const { game, ann } = await alone({
        turn: 1,
        seats: { 0: { tryals: ["not-witch"] }, 1: { hand: ["witness"] }, 2: { tryals: ["witch", "not-witch"] } },
      });
      await game.seats[1].move({ type: "play", card: "witness", target: 0 });
      await ann.say("/status");
      await ann.taps("Last words", "Write my own");
      await ann.say("Ben did it");
      expect(await game.eventsOf("message")).toMatchObject([{ channel: "last-words", text: "Ben did it" }]);
    });

    test("Open the table gives a link that opens nothing, until the chat lets in the browser that it names", async () => {
      const { game, ann } = await alone();
      const [own, friend] = [newBrowser("Android Chrome"), newBrowser("Windows Firefox")];
      const requestOf = (browser) => (browser === own ? "a" : "b").repeat(16);
      const send = (browser, path, body) =>
        browser.send("POST", `/api/games/${game.id}${path}`, { requestId: requestOf(browser), ...body });
      await ann.taps("More", "Open the table", "It shows a code");
      expect(ann.card.text).toContain("No browser is asking yet");
      const [page, link] = buttonOn(ann.card, "Open the table").url.split("#ask=");
      expect(page).toMatch(/\/g\/\w+\?openExternalBrowser=1$/);
      expect((await send(friend, "/open", { link })).code).toBe("link-invalid");
      await send(friend, "/codes", { link });
      const code = spacedCode((await send(own, "/codes", { link })).body.code);

      await ann.tap("It shows a code");
      expect(ann.card.text).toContain(`Chrome · Android asks for your seat, and shows the code ${code}`);
      expect(ann.card.text).toContain("Firefox · Windows asks");
      await ann.tap(`Let in ${code}`);
      expect(ann.card.text).toContain("Your seat is open in that browser");
      expect((await send(own, "/collect")).body).toMatchObject({ state: "granted", seat: 0 });
      expect((await send(friend, "/collect")).body).toEqual({ state: "waiting" });
      await wait(game, 16 * MINUTE);
      expect((await send(friend, "/codes", { link })).code).toBe("link-expired");
    });

    test("a full table with long names and a flood of talk still fits a message, question and all", async () => {
      const seats = Array.from({ length: 12 }, (_, seat) => ({ name: `${"กี่".repeat(22)}${seat}` }));
      const { game, ann } = await alone({ ...NIGHT, players: 12, seats }, {}, "th");
      await game.answerAll();
      for (const seat of game.seats) await seat.say("town", "a.b กี่".repeat(80));
      await ann.say("help");
      expect(ann.card.text).toContain("แม่มดควรฆ่าใคร");
      await ann.tap("ดูโต๊ะ");
      expect(ann.card.text).toContain("เจอการ์ดแม่มดแล้ว");
    });

    test("each person reads their own language, and can change it", async () => {
      const { ann } = await alone({}, {}, "th");
      await ann.taps("อื่น ๆ", "English");
      expect(ann.card.text).toContain("It is your turn");
    });
  });

  describe("a button changes nothing, and says what is open,", () => {
    const isOld = (user) => expect(user.card.text).toContain("That button is out of date");

    test("when it is tapped twice at once", async () => {
      const { game, ann } = await alone(holding(["accusation", "accusation", "stocks"]));
      await ann.taps("Accusation ×2", "Ben 0/7");
      const { card } = ann;
      await Promise.all([ann.tap("Confirm", card), ann.tap("Confirm", card)]);
      expect(await game.eventsOf("played")).toHaveLength(1);
      isOld(ann);
      expect(labelsOn(ann.card)).toContain("End my turn");
    });

    test("when a claim's, which has no question, is tapped twice", async () => {
      const { game, ann } = await alone();
      await ann.taps("More", "Make a claim");
      const { card } = ann;
      for (const _ of [1, 2]) await ann.tap("I am the Constable", card);
      expect(await game.eventsOf("claim")).toHaveLength(1);
    });

    test("when its question was answered on the page, and the same is asked again", async () => {
      const { game, ann, seat } = await alone();
      const { card } = ann;
      for (const _ of game.seats) await game.answerAll();
      const before = await seat.view();
      await ann.tap("Draw two cards", card);
      isOld(ann);
      expect((await seat.view()).prompt).toEqual(before.prompt);
    });

    test("when it is someone else's, even for a question that both have", async () => {
      const {
        game,
        users: [ann, ben],
      } = await app.stage(NIGHT, {}, 2);
      await ann.taps("Draw two cards", "Ben", "Dao");
      await ben.tap("Do not confess", { ...ann.card, id: ben.card.id });
      isOld(ben);
      for (const seat of game.seats) expect((await seat.view()).prompt.answer).toBe(null);
    });
  });

  describe("by typing", () => {
    test.each([
      ["en", "evidence Ben, stocks Dao"],
      ["th", "หลักฐาน Ben\nขื่อคา Dao"],
    ])("a turn is played in %s", async (language, text) => {
      const { game, ann } = await alone(holding(["evidence", "stocks", "arson"]), {}, language);
      await ann.say(text);
      expect(await game.view()).toMatchObject({ turn: 1, seats: { 1: { points: 3 }, 3: { front: ["stocks"] } } });
    });

    test("a command after a slash keeps its lines, and a seat's number at its end", async () => {
      const { game, ann } = await alone(holding(["evidence", "stocks"]));
      await ann.say("/say watch Ben\nevidence #2");
      expect(await game.eventsOf("message")).toMatchObject([{ text: "watch Ben" }]);
      expect(await game.eventsOf("played")).toMatchObject([{ card: "evidence", target: 1 }]);
    });

    test("a slip is offered back, and acts on its button", async () => {
      const { game, ann } = await alone();
      await ann.say("darw");
      expect((await game.view()).turn).toBe(0);
      await ann.tap("Yes");
      expect((await game.view()).turn).toBe(1);
    });

    test("at Night everyone's say asks first", async () => {
      const { game, users } = await app.stage(NIGHT, {}, 2);
      await users[0].say("draw");
      for (const user of users) await user.say("say good night");
      expect(await game.eventsOf("message")).toEqual([]);
      await users[1].say("yes");
      expect(await game.eventsOf("message")).toMatchObject([{ name: "Ben", text: "good night" }]);
    });

    test("a move that fits two games asks which, and one that fits one does not", async () => {
      const { game: first, ann } = await alone(holding(["stocks", "arson"]));
      const second = await api.stage({}, {}, "Friday");
      await app.link(second.seats[0], ann);
      await ann.say("draw");
      const { card } = ann;
      expect(card.text).toContain("Which game");
      await ann.tap(/^Friday/);
      await ann.tap(/^A staged game/, card);
      expect([(await first.view()).turn, (await second.view()).turn]).toEqual([0, 1]);
      await ann.say("stocks Dao");
      expect((await first.view()).turn).toBe(1);
      expect(ann.card.text).toContain("A staged game · Ann’s table");
    });

    test("a move that was delivered hours late asks first", async () => {
      const { game, ann } = await alone();
      await ann.say("draw", { at: Date.now() - 3 * HOUR });
      expect((await game.view()).turn).toBe(0);
      await ann.tap(/Ann, Ben/);
      expect((await game.view()).turn).toBe(1);
    });
  });

  describe("secrets", () => {
    const COVEN = { ...NIGHT, players: 6, seats: { 2: { tryals: ["not-witch", "witch"] } } };

    test("a role shows only when asked for, and never in a preview or as the last message", async () => {
      const { ann } = await alone(COVEN);
      await ann.say("role");
      await ann.tap("My role");
      expect(app.secretOf(ann)).toMatch(/witch.*พลอย/is);
      for (const text of [ann.last.text, ...ann.messages.map(({ preview }) => preview)])
        expect(text).not.toMatch(/a witch|Not a Witch/i);
    });

    test("everyone can whisper, and witches read by asking", async () => {
      const {
        game,
        users: [ann, ben, ploy],
      } = await app.stage(COVEN, {}, 3);
      await ann.tap("Draw two cards");
      await wait(game, 2 * MINUTE);
      const before = ploy.messages.length;
      for (const user of [ann, ben]) {
        await user.tap("Whisper");
        await user.say(`${user.name} says Dao`);
      }
      await ann.taps("Dao", "Ben", "Do not confess");
      await wait(game, HOUR);
      expect(ploy.messages).toHaveLength(before);
      for (const user of [ploy, ben]) await user.tap("Witches’ news");
      expect(app.secretOf(ploy)).toMatch(/Ann:.*Dao.*Ann says Dao/s);
      expect(app.secretOf(ploy) + app.secretOf(ben)).not.toContain("Ben says");
      expect(app.secretOf(ben)).not.toContain("Dao");
      if (name === "telegram") expect([...ann.chat.typed.values()].join()).not.toContain("Dao");
    });

    test.runIf(name === "telegram")("a whisper that is refused, or comes late, is deleted too", async () => {
      const { ann } = await alone(COVEN);
      await ann.say("whisper take Dao");
      await ann.say("กระซิบ เอา Dao", { at: Date.now() - HOUR });
      await ann.say("say hello");
      expect([...ann.chat.typed.values()].slice(1)).toEqual(["say hello"]);
    });

    test("a long whisper can be read whole", async () => {
      const { game, ann } = await alone(COVEN);
      await ann.tap("Draw two cards");
      await game.seats[2].say("witches", `${"ก่ำ".repeat(100)} the end`);
      const read = [];
      for (const _ of [1, 2, 3]) {
        await ann.tap("Witches’ news");
        read.push(app.secretOf(ann));
      }
      expect(read.join()).toContain("the end");
    });
  });
});
