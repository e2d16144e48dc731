// What was on its way at an upgrade still arrives, once, and what had been handed out still works. The fixture holds
// what room 2, player 2 and conversation 1 stored, with the messages that had been sent. Only behaviour is looked at.
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { deliver, replyTo } from "../commands/post.ts";
import FIXTURE from "../fixtures/stored/under-way-room-2-conversation-1.json";
import { APPS, useChatApp } from "../support/chat/apps.ts";
import { buttonOn } from "../support/chat/chats.ts";
import { linksIn, newBrowser, useOutside } from "../support/mailbox.ts";
import { api, fetchWorker, HOUR, MINUTE, SECOND, useFakeClock } from "../support/room.ts";
import { restore, stubOf } from "./stored/objects.ts";

useFakeClock();
// An object cannot be loaded anew while the time limit of a call that it once made is still running.
beforeEach(() => void vi.spyOn(AbortSignal, "timeout").mockImplementation(() => new AbortController().signal));

/** Gives what lets time pass for the objects, each of whose alarms rings at its own moment. */
async function load({ now, objects }) {
  vi.setSystemTime(now);
  for (const object of objects) await restore(object);
  const alarmOf = async (object) => ({
    object,
    at: (await runInDurableObject(stubOf(object), (_, { storage }) => storage.getAlarm())) ?? Number.POSITIVE_INFINITY,
  });
  return async function pass(duration) {
    for (const end = Date.now() + duration; ; ) {
      const [{ object, at }] = (await Promise.all(objects.map(alarmOf))).sort((one, other) => one.at - other.at);
      vi.setSystemTime(Math.max(Math.min(at, end), Date.now()));
      if (at > end) return;
      await runDurableObjectAlarm(stubOf(object));
    }
  };
}

const timesIn = (messages, words) => messages.filter(({ text }) => text.includes(words)).length;
const namesIn = ({ seats }) => seats.map(({ name }) => name);
const fragmentOf = (url) => url.replace(/.*#[\w-]+=/, "");

describe.each(APPS)("%s", (name) => {
  const app = useChatApp(name);

  /** Each chat shows the last cards that it was sent, and `since` gives what has come after them. */
  async function open(moment) {
    const stored = FIXTURE[name][moment];
    function showing(chat, { messages, serial }) {
      Object.assign(chat.chat, { messages: [...messages], serial, hasStarted: true });
      return Object.assign(chat, {
        old: messages,
        since: () => chat.messages.filter((one) => !messages.includes(one)),
      });
    }
    const people = {};
    for (const [who, chat] of Object.entries(stored.people))
      people[who] = showing(app.person(who, "en", chat.number), chat);
    const group = showing(app.group(Object.values(people), stored.group.number), stored.group);
    // The stand-in knows only of the reply tokens that it has given out itself.
    const { respond } = app.outside;
    app.outside.respond = (call) => {
      const token = call.url.endsWith("/reply") && JSON.parse(call.body).replyToken;
      if (!token || !JSON.stringify(stored.objects).includes(`"${token}"`)) return respond(call);
      people[stored.unanswered ?? stored.asked].chat.messages.push({ text: call.body, buttons: [] });
      return Response.json({});
    };
    return { ...stored, people, group, game: api.viewer(stored.game), pass: await load(stored) };
  }

  const oldCardWith = (chat, label) => chat.old.findLast((message) => buttonOn(message, label));

  test("a lobby's old buttons work, with its links to join, to manage the club, and from the page", async () => {
    const { people, group, game, link, token, pass } = await open("lobby");
    const { Ann, Ben, Cat, Dao } = people;
    await group.tap(Cat, "Join", oldCardWith(group, "Join"));
    await Dao.open(link);
    const { apps } = await api.viewer(game.id, token).get("/chat-links");
    expect(apps.filter(({ linked }) => linked)).toMatchObject([{ app: name }]);
    await Ann.tap("Add a bot", oldCardWith(Ann, "Add a bot"));
    expect(namesIn(await game.view())).toEqual(["Ann", "Ben", "Dao", "Cat", expect.any(String)]);
    await group.tap(Ann, "Pace", oldCardWith(group, "Pace"));
    await group.tap(Ann, /Daily/);
    expect((await game.view()).settings.pace).toBe("daily");

    await group.tap(Ann, "Manage", oldCardWith(group, "Manage"));
    const [, club, key] = /\/c\/(\w+).*#founder=(.+)/.exec(buttonOn(Ann.since().at(-1), /./).url);
    const { body } = await newBrowser().send("POST", `/api/clubs/${club}/founder`, { token: key });
    expect(body).toMatchObject({ you: { founder: true }, games: [{ id: game.id }] });

    await group.say(Ann, "/begin");
    await pass((await game.timeLeft()) - MINUTE);
    // Ben has done nothing since the upgrade, and by the last warning is asked who gets the Black Cat.
    expect(buttonOn(Ben.since().at(-1), "Cat")).toBeDefined();
  });

  test("a reminder in mid-retry, an unsent answer and waiting news each go out once", async () => {
    const { people, asked, unanswered, group, retryKey, pass } = await open("turn");
    await pass(10 * MINUTE);
    for (const line of ["Anyone there?", "Hello?"]) await group.say(people.Ben, line);
    await pass(10 * MINUTE);

    expect(people[asked].since().map((message) => Boolean(buttonOn(message, /Draw/)))).toEqual([true]);
    // Under another key LINE could not tell that an attempt whose answer was lost had got through.
    const keys = app.outside.requests.flatMap(({ headers }) => new Headers(headers).get("X-Line-Retry-Key") ?? []);
    expect(keys).toEqual(retryKey ? [retryKey] : []);
    expect(timesIn(people[unanswered].since(), "When the game needs you")).toBe(1);
    expect(timesIn(group.since(), "Queued at the upgrade")).toBe(1);
    expect(timesIn(group.since(), "Told before the upgrade")).toBe(0);
  });

  test("an old Make my move link leads to the question, and an old Draw button answers it once", async () => {
    const { people, asked, group, game, pass } = await open("turn");
    const [player, before] = [people[asked], await game.view()];
    await pass(MINUTE);
    const heard = player.since().length;
    await group.tap(player, "Make my move", oldCardWith(group, "Make my move"));
    expect(buttonOn(player.since()[heard], /Draw/)).toBeDefined();
    for (const _ of ["once", "again"]) await player.tap(/Draw two/, oldCardWith(player, /Draw two/));
    expect((await game.view()).deck).toBe(before.deck - 2);
  });

  test("what was in the inbox at night acts once, and the group hears the held news in the morning", async () => {
    const { people, group, game, pass } = await open("night");
    const before = await game.view();
    await pass(MINUTE);
    expect((await game.view()).deck).toBe(before.deck - 2);
    await pass(7 * HOUR);
    expect(group.since()).toEqual([]);
    expect((await game.events()).filter(({ text }) => text === "Acted and still in the inbox")).toHaveLength(1);

    await pass(HOUR);
    for (const line of ["Good morning", "Anyone there?"]) await group.say(people.Ben, line);
    await pass(10 * MINUTE);
    for (const words of ["Held through the night", "Acted and still in the inbox"])
      expect(timesIn(group.since(), words)).toBe(1);
    expect(timesIn(group.since(), "Queued at the upgrade")).toBe(0);
  });
});

describe("mail", () => {
  const outside = useOutside();
  const { reminder, confirm, signIn, cookies, ...stored } = FIXTURE.mail;
  const game = api.table(stored.game, stored.tokens);
  const [ann, , ploy] = game.seats;
  const channelsOf = async (seat) => (await seat.get("/reminders")).channels;

  test("a reminder and a confirmation in mid-retry each go out once", async () => {
    const pass = await load(stored);
    await pass(HOUR);
    expect(outside.mails.map(({ to }) => to).sort()).toEqual(["ben@kept.example", "dao@kept.example"]);
    expect(outside.mailsTo("ben@kept.example")[0].text).toContain("Wake up");
    await fetchWorker(linksIn(outside.mailsTo("dao@kept.example")[0])[0], { method: "POST" });
    expect(await channelsOf(game.seats[3])).toEqual(["mail"]);
  });

  test("a reply to an old reminder moves", async () => {
    const pass = await load(stored);
    expect(await deliver(reminder.replyTo, replyTo(reminder, "draw"), "ann@kept.example")).toBeNull();
    await pass(SECOND);
    expect((await game.view()).turn).toBe(1);
  });

  test("old links open the seat, confirm, sign in and unsubscribe", async () => {
    await load(stored);
    const linkWith = (part) => linksIn(reminder).find((link) => link.includes(part));
    expect(await game.spectator.post("/open", { link: fragmentOf(linkWith("#seat=")) })).toMatchObject({ seat: 0 });

    expect(await channelsOf(ploy)).toEqual([]);
    await fetchWorker(confirm, { method: "POST" });
    expect(await channelsOf(ploy)).toEqual(["mail"]);

    const phone = newBrowser();
    for (const [path, cookie] of cookies) phone.cookies.set(path, cookie);
    expect(await phone.send("POST", "/api/me/sign-in", { token: fragmentOf(signIn) })).toMatchObject({ status: 200 });
    expect((await phone.get("/api/me/games")).games).toMatchObject([{ id: game.id }]);

    expect(await channelsOf(ann)).toEqual(["mail"]);
    await fetchWorker(linkWith("unsubscribe"), { method: "POST" });
    expect(await channelsOf(ann)).toEqual([]);
  });
});
