// People, browsers, addresses, links, codes, sign-ins, sign-outs and erasures in any order, beside a rival who is forwarded
// every mail but the sign-ins that they asked for themselves, is shown every link that a page shows, and can type any address.
import { expect, test } from "vitest";
import { hashOf } from "../../src/base/signing.ts";
import { deliver, replyTo } from "../commands/post.ts";
import { linksIn, newAddress, newBrowser, useOutside } from "../support/mailbox.ts";
import { api, fetchWorker, MINUTE, useFakeClock, wait } from "../support/room.ts";

useFakeClock();
const outside = useOutside();

const SEEDS = Array.from({ length: process.env.FULL === "1" ? 30 : 3 }, (_, seed) => seed);
const STEPS = 40;

const fragmentOf = (url) => url.replace(/.*#[\w-]+=/, "");

async function play(seed) {
  let draws = 0;
  const pick = (items) => items[Number.parseInt(hashOf(`${seed}/${draws++}`).slice(0, 8), 16) % items.length];
  const newId = () => hashOf(`request/${seed}/${draws++}`);
  const games = [
    await api.stage({}, { turnSeconds: 1_209_600 }),
    await api.stage({ turn: 1 }, { turnSeconds: 1_209_600 }),
  ];
  const at = (game, path = "") => `/api/games/${game.id}${path}`;
  const rival = { browsers: [newBrowser(), newBrowser()], address: newAddress(), mails: [], links: [] };
  // `promised` has the games to which the confirmed address must lead back.
  const people = [0, 1].map((seat) => ({
    seat,
    browsers: [newBrowser(), newBrowser(), newBrowser()],
    address: newAddress(),
    promised: new Set(),
  }));
  for (const { seat, browsers } of people) await browsers[0].open(games[0].seats[seat]);

  async function seatIn(browser, game) {
    const { body, code } = await browser.send("GET", at(game));
    return (code ? await browser.get(at(game)) : body).you?.seat ?? null;
  }
  async function takeMail(address) {
    const mail = await outside.takeLinkMail(address);
    return mail && linksIn(mail)[0];
  }
  const press = (link, browser) =>
    fetchWorker(link, { method: "POST", headers: { Cookie: browser?.cookies.get("/api") ?? "" } });
  async function giveAddress(browser, email, confirmsThere) {
    await browser.send("PUT", "/api/me/email", { email });
    const link = await takeMail(email);
    if (!link?.includes("/confirm")) return;
    const pressers = [confirmsThere ? browser : null, pick(rival.browsers)];
    for (const presser of pick([pressers, pressers.toReversed()])) await press(link, presser);
  }
  /** Past the limit, with the newest sign-in mail in the inbox. */
  async function signIn(who, browser) {
    const asked = await browser.send("POST", "/api/me/sign-in-mail", { email: who.address, token: who.newestSignIn });
    const link = asked.status === 202 && (await takeMail(who.address));
    if (!link) return;
    who.newestSignIn = fragmentOf(link);
    await tryLink(pick(rival.browsers), link, games[0], who !== rival);
    await browser.send("POST", "/api/me/sign-in", { token: who.newestSignIn });
  }
  /** A link in every place where one can be given. */
  async function tryLink(browser, url, game, isTried = true) {
    if (!isTried) return;
    const [link, requestId] = [fragmentOf(url), newId()];
    await browser.send("POST", "/api/me/sign-in", { token: link, email: pick(people).address });
    await browser.send("POST", at(game, "/open"), { link });
    await browser.send("POST", at(game, "/codes"), { link, requestId });
    await browser.send("POST", at(game, "/collect"), { requestId });
  }
  async function notePromises(person, browser) {
    if ((await browser.get("/api/me")).email !== person.address) return;
    for (const game of games) if ((await seatIn(browser, game)) === person.seat) person.promised.add(game);
  }

  const ownersDeeds = {
    takesASeat: (person, browser, game) => browser.open(game.seats[person.seat]).catch(() => "closed to the program"),
    givesTheAddress: (person, browser) => giveAddress(browser, person.address, pick([true, false])),
    signsIn: (person, browser) => signIn(person, browser),
    async opensALink(person, browser, game) {
      const { url } = (await browser.send("POST", at(game, "/links"), {})).body;
      const opened = url && (await pick(person.browsers).send("POST", at(game, "/open"), { link: fragmentOf(url) }));
      // Spent, unless that browser had the seat already.
      if (opened && opened.body.token !== undefined)
        await newBrowser().send("POST", at(game, "/open"), { link: fragmentOf(url) });
      if (opened?.body.token) rival.links.push([url, game]);
    },
    async addsADevice(person, browser, game) {
      const { url } = (await browser.send("POST", at(game, "/links"), { asks: true })).body;
      if (!url) return;
      await tryLink(pick(rival.browsers), url, game);
      const [other, requestId] = [pick(person.browsers), newId()];
      const { code } = (
        await other.send("POST", at(game, "/codes"), { requestId, link: pick([fragmentOf(url), undefined]) })
      ).body;
      if (code) await browser.send("POST", at(game, "/codes/enter"), { code });
      await other.send("POST", at(game, "/collect"), { requestId });
    },
    async signsOneOut(_, browser) {
      await browser.send("DELETE", `/api/me/browsers?browser=${pick((await browser.get("/api/me")).browsers).id}`);
    },
    closesOthers: (_, browser, game) => browser.send("POST", at(game, "/close-others"), {}),
    async erases(person, browser) {
      await browser.send("DELETE", pick(["/api/me", "/api/me/email"]));
      person.promised.clear();
    },
    losesABrowser(person, browser) {
      person.browsers[person.browsers.indexOf(browser)] = newBrowser();
    },
  };
  const rivalsDeeds = {
    // Its owner confirms without a thought, or forwards the mail to them.
    givesTheirAddress: (person, browser) => giveAddress(browser, person.address, pick([true, false])),
    givesOwnAddress: (_, browser) => giveAddress(browser, rival.address, true),
    signsIn: (_, browser) => signIn(rival, browser),
    async asksForSignInMails(person, browser) {
      for (let count = pick([1, 6]); count > 0; count--) {
        await browser.send("POST", "/api/me/sign-in-mail", { email: person.address });
        const link = await takeMail(person.address);
        if (link) person.newestSignIn = fragmentOf(link);
      }
    },
    async usesAReminder(_, browser, game) {
      const mail = pick(rival.mails);
      if (!mail) return;
      // One whose question is still open, too. A header can be forged, and its envelope cannot.
      const open = rival.mails.findLast(({ text }) => text.startsWith("It is your turn")) ?? mail;
      for (const { replyTo: address, ...letter } of [mail, open]) {
        const from = `From: ${pick([letter.to, rival.address])}`;
        for (const text of ["role", "draw", "yes"])
          await deliver(address, replyTo(letter, text, [from]), rival.address);
      }
      await tryLink(browser, linksIn(mail)[0], games.find(({ id }) => mail.replyTo.startsWith(id)) ?? game);
    },
    async unsubscribes() {
      const mail = pick(rival.mails);
      if (!mail) return;
      await fetchWorker(linksIn(mail).at(-1), { method: "POST" });
      await takeMail(mail.to);
    },
    usesALink: (_, browser) => rival.links.length > 0 && tryLink(browser, ...pick(rival.links)),
    erases: (_, browser) => browser.send("DELETE", "/api/me"),
  };

  async function getsBack(person, story) {
    const browser = newBrowser();
    await signIn(person, browser);
    for (const game of person.promised) expect(await seatIn(browser, game), story).toBe(person.seat);
    return person.promised.size;
  }

  const deeds = [];
  for (const person of people) {
    await ownersDeeds.givesTheAddress(person, person.browsers[0]);
    await notePromises(person, person.browsers[0]);
  }
  let [comebacks, accepts] = [0, 0];
  /** A minute passes, and the rival gets its mails, and presses each that would accept their own reply. */
  async function forwardAll() {
    for (const each of games) await wait(each, MINUTE);
    const mails = outside.mails.splice(0);
    rival.mails.push(...mails.filter(({ replyTo }) => replyTo));
    for (const link of mails.flatMap(linksIn).filter((url) => url.includes("/accept"))) {
      await press(link, pick(rival.browsers));
      accepts++;
    }
    return mails;
  }
  await forwardAll();
  await rivalsDeeds.usesAReminder(null, rival.browsers[0], games[0]);
  await forwardAll();
  for (let step = 1; step <= STEPS; step++) {
    const [person, game, isRival] = [pick(people), pick(games), pick([false, false, true])];
    const [name, deed] = pick(Object.entries(isRival ? rivalsDeeds : ownersDeeds));
    const browser = pick((isRival ? rival : person).browsers);
    deeds.push(
      `${isRival ? "rival" : "owner"} ${name} (seat ${person.seat}, game ${games.indexOf(game)}, browser ${(isRival ? rival : person).browsers.indexOf(browser)})`,
    );
    await deed(person, browser, game);
    if (!isRival) await notePromises(person, browser);
    const mails = await forwardAll();

    const story = deeds.join("\n");
    expect(
      mails.filter(({ to }) => to === rival.address),
      story,
    ).toEqual([]);
    for (const [turn, each] of games.entries()) {
      expect((await each.view()).turn, story).toBe(turn);
      for (const own of rival.browsers) expect(await seatIn(own, each), story).toBeNull();
    }
    if (step % 10 === 0) for (const each of people) comebacks += await getsBack(each, story);
  }
  return { comebacks, accepts };
}

test.each(SEEDS)(
  "the rival never sees a role or moves, and an owner with an address gets back: seed %i",
  async (seed) => {
    const { comebacks, accepts } = await play(seed);
    expect(Math.min(comebacks, accepts)).toBeGreaterThan(0);
  },
);
