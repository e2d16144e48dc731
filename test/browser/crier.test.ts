import { expect, test } from "vitest";
import { SECONDS } from "../../src/client/crier/script.ts";
import { describeInBrowser, expectSound, newProfile, PLAIN_HOST } from "../support/browser.ts";
import { button, heading, textOf } from "../support/pages.ts";
import { useServer } from "../support/server.ts";

const NAMES = ["Ann", "Ben", "พลอย", "<b>Dan</b>", "Eve"];
const [ANN, BEN, PLOY, DAN, EVE] = NAMES;

/** Notes all that the page lets anyone hear or feel, with its time. `voice` is a language, or null for no voice. */
function noteSounds(voice) {
  window.heard = [];
  const note = (what) => window.heard.push([Date.now(), what]);
  for (const Source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const start = Source.prototype.start;
    Source.prototype.start = function (...times) {
      note(this.frequency ? `${this.type} ${this.frequency.value}` : "rain");
      return start.apply(this, times);
    };
  }
  const stop = AudioScheduledSourceNode.prototype.stop;
  AudioScheduledSourceNode.prototype.stop = function (...times) {
    if (!this.frequency) note("rain ends");
    return stop.apply(this, times);
  };
  navigator.vibrate = () => note("buzz");
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => (voice ? [{ lang: voice, localService: true }] : []);
  speechSynthesis.speak = ({ text }) => text && note(`says ${text}`);
}

describeInBrowser("the Town Crier", () => {
  const server = useServer();

  /** With the names typed in, and a clock that moves only when the test says so. */
  async function openCrier({ language = "en", voice = language, names = NAMES, origin = server.origin } = {}) {
    const { crierPage: words } = await textOf(language, "crier-page");
    const page = await newProfile({ language, hasTouch: true });
    await page.addInitScript(noteSounds, voice);
    await page.goto(`${origin}/crier?fbclid=1`);
    await page.getByLabel(words.name).fill(names.join(", "));
    await page.keyboard.press("Enter");
    await page.getByText(origin === server.origin ? words.keptOffline : words.notKept).waitFor();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(10_000);

    const step = () => page.locator("[data-step]").getAttribute("data-step");
    const wait = (seconds) => page.clock.runFor(seconds * 1000);
    const crier = {
      page,
      words,
      step,
      wait,
      press: (label) => button(page, label).press("Enter"),
      /** axe needs a clock that runs, and the page must not move on meanwhile. */
      async look(name) {
        await page.clock.resume();
        await expectSound(page, `crier-${name}`);
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
      },
      /** Runs until this step or one that waits. `taps` has, for each step in turn of a role, its [second, name]s. */
      async run(taps = {}, until = null) {
        const steps = [];
        for (let now = await step(); ; now = await step()) {
          steps.push(now);
          if (now === until || !SECONDS[now]) return steps;
          let spent = 0;
          for (const [second, name] of taps[now]?.shift() ?? []) {
            await wait(second - spent);
            spent = second;
            await button(page, name).tap();
          }
          await wait(SECONDS[now] - spent);
        }
      },
      /** Since the last time, counted from the first sound. */
      async heard() {
        const heard = await page.evaluate(() => window.heard.splice(0));
        return heard.map(([at, what]) => `${at - heard[0][0]} ${what}`);
      },
    };
    return crier;
  }

  const once = (name, second = 3) => [[[second, name]]];

  test.each(["en", "th"])("calls a Dawn and each outcome of a Night offline, sounding alike: %s", async (language) => {
    const { page, words, press, run, heard } = await openCrier({ language });
    await page.context().setOffline(true);
    const asked = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    const headers = (await page.reload()).headers();
    expect(headers["content-security-policy"]).toContain("default-src 'self'");

    await press(words.dawn.call);
    expect(await run({ witches: once(BEN) })).toEqual(["hush", "witches", "witchesSleep", "wake", "catBreath", "cat"]);
    await heading(page, BEN).waitFor();
    await press(words.done);
    await heard();

    const nights = [
      { witches: once(ANN, 1), constable: once(ANN, 19), saved: words.verdict.gavel(ANN) },
      { witches: once(PLOY, 24), constable: once(BEN, 1), answer: "asylum", saved: words.verdict.asylum(PLOY) },
      { witches: once(EVE), constable: once(DAN, 9), answer: "confession", saved: words.verdict.confession(EVE) },
      {
        witches: [[ANN, EVE, DAN, DAN].map((name, place) => [2 + place, name])],
        constable: once(EVE),
        answer: "neither",
      },
    ];
    const sounds = [];
    for (const { answer, saved, ...taps } of nights) {
      await press(words.night.call);
      await run(taps, "victim");
      await page.clock.runFor(2000);
      sounds.push(await heard());
      await page.clock.runFor((SECONDS.victim - 2) * 1000);
      if (answer) await press(words.shields[answer]);
      await heading(page, saved ?? words.verdict.dies(DAN)).waitFor();
      await press(words.done);
      await heard();
    }

    // Only the two names that are announced differ, and none is said while eyes are closed.
    const nameless = sounds.map((night) =>
      night.map((line) => NAMES.reduce((all, name) => all.replace(name, "…"), line)),
    );
    for (const night of nameless) expect(night).toEqual(nameless[0]);
    const dark = sounds[3].slice(0, sounds[3].indexOf("65000 rain ends") + 1);
    expect(dark).toContain("0 rain");
    expect(dark.filter((line) => line.includes("says"))).toEqual([
      `1100 says ${words.night.hush}`,
      `9100 says ${words.night.witches}`,
      `34100 says ${words.lines.witchesSleep}`,
      `40100 says ${words.lines.constable}`,
      `60100 says ${words.lines.constableSleeps}`,
    ]);
    expect(sounds[3]).toContain(`71100 says ${words.gavel(EVE)}`);
    expect(sounds[3].at(-1)).toBe(`123100 says ${DAN}`);

    await page.reload();
    await page.locator(".crier-roll").waitFor();
    expect(await page.locator('.crier-roll [aria-pressed="true"]').allTextContents()).toEqual([DAN]);
    const unkept = await page.evaluate(
      async (paths) =>
        (await Promise.all(paths.map(async (path) => !(await caches.match(path)) && path))).filter(Boolean),
      asked,
    );
    expect(unkept).toEqual([]);
  });

  test("goes round again alike whoever's pick is missing, and then asks the table", async () => {
    const { page, words, press, run, heard, look } = await openCrier();
    const round = ["witches", "witchesSleep", "constable", "constableSleeps"];
    const sounds = [];
    for (const taps of [{}, { constable: once(BEN) }, { witches: once(ANN) }]) {
      if (sounds.length > 0) await press(words.night.callOff);
      await heard();
      await press(words.night.call);
      expect(await run(taps)).toEqual(["hush", ...round, "again", ...round, "wake", "stuck"]);
      sounds.push([await heard(), await page.locator("main").innerHTML()]);
    }
    expect(sounds.slice(1)).toEqual([sounds[0], sounds[0]]);
    await look("stuck");

    await press(words.stuck.again);
    expect(await run()).toEqual(["hush", ...round, "wake", "stuck"]);
    await press(words.stuck.without);
    expect(await run()).toEqual(["confess", "sand", "morning", "victim", "shield"]);
    await press(words.shields.neither);
    await press(words.takeBack);
    await press(words.shields.asylum);
    await heading(page, words.verdict.asylum(ANN)).waitFor();
    await press(words.done);

    await press(words.night.call);
    await run({ constable: once(BEN) });
    await press(words.stuck.byLot);
    await heading(page, words.gavel(BEN)).waitFor();
    await run({}, "victim");
    expect(NAMES).toContain(await page.locator("h1").textContent());
  });

  test("shows no pick to the next, nor after a reload or a call, and loses none", async () => {
    const { page, words, press, run, step, wait } = await openCrier();
    const marked = () => page.locator('[aria-pressed="true"]').allTextContents();
    const shown = () => page.locator("main").innerHTML();
    await press(words.night.call);
    await press(words.pause);
    const paused = await shown();
    await press(words.goOn);
    await run({}, "witches");
    // Android sounds each click.
    await page.evaluate(() => addEventListener("click", () => window.heard.push([0, "click"])));
    await button(page, EVE).tap();
    expect(await marked()).toEqual([EVE]);
    expect(await page.evaluate(() => window.heard.flat())).not.toContain("click");

    await page.reload();
    await button(page, words.goOn).waitFor();
    expect(await shown()).toBe(paused);
    await press(words.goOn);
    expect(await run({}, "witches")).toEqual(["hush", "witches"]);
    expect(await marked()).toEqual([]);
    await run({}, "constable");
    expect(await marked()).toEqual([]);
    await button(page, BEN).tap();

    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      delete document.hidden;
    });
    await wait(600);
    expect([await step(), await shown()]).toEqual(["paused", paused]);
    await press(words.goOn);
    expect(await run({}, "gavel")).toEqual(["hush", "constable", "constableSleeps", "wake", "gavel"]);
    await heading(page, words.gavel(BEN)).waitFor();
    await run();
    await heading(page, words.shield(EVE)).waitFor();
  });

  test.each(["en", "th"])("teaches its chimes where there is no voice, and fits twelve: %s", async (language) => {
    const names = [...NAMES, "Wolfeschlegelsteinhausen", "ประภัสสร ศรีสุวรรณวงศ์", "H", "I", "J", "K", "L"];
    const origin = server.origin.replace("127.0.0.1", PLAIN_HOST);
    const { page, words, press, run, wait, heard, look } = await openCrier({ language, voice: null, names, origin });
    await press(words.hasDied(EVE));
    await look("roll");
    await press(words.undo);
    await page.getByLabel(words.hasConstable).press("Space");
    await press(words.night.call);
    expect(await button(page, words.lesson.learnt).isDisabled()).toBe(true);
    await wait(15);
    const taught = Map.groupBy(await heard(), (line) => line.split(" ")[0]);
    const chimes = [...taught.values()].map((notes) => notes.join().replace(/\b\d+ /g, ""));
    expect(new Set(chimes).size).toBe(5);
    await look("lesson");
    await press(words.lesson.learnt);

    await run({}, "witches");
    await button(page, "L").tap();
    expect(await page.locator("main").evaluate((main) => main.scrollHeight <= main.clientHeight)).toBe(true);
    await look("witches");
    expect(await run({}, "sand")).toEqual(["witches", "witchesSleep", "wake", "confess", "sand"]);
    await look("sand");
    await run();
    await look("shield");
    await press(words.shields.neither);
    await look("verdict");
    await press(words.done);
    await press(words.night.call);
    expect((await run({}, "witches"))[0]).toBe("hush");
    expect(await page.locator(".crier-names button").allTextContents()).toEqual(names.slice(0, -1));
  });

  test("is reached from the home page, and says what is wrong with a name", async () => {
    const { home } = await textOf("en", "home");
    const { crierPage: words } = await textOf("en", "crier-page");
    const page = await newProfile();
    await page.goto(server.origin);
    await page.getByRole("link", { name: home.crier }).click();
    await heading(page, words.title).waitFor();
    await expectSound(page, "crier-empty");
    for (const [typed, fault] of [
      ["Ann, ann", words.taken("ann")],
      ["x".repeat(25), words.tooLong(24)],
      [[..."abcdefghijklm"].join(), words.tooMany(12)],
    ]) {
      await page.getByLabel(words.name).fill(typed);
      await page.keyboard.press("Enter");
      await page.getByText(fault).waitFor();
    }
    expect(await button(page, words.night.call).isDisabled()).toBe(true);
  });
});
