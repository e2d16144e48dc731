import { describe, expect, test } from "vitest";
import { dealFrom, stagedKey, waitsOnlyAtLivePace } from "../../src/engine/index.ts";
import { clashIn, NO_OPTIONS, nightRange, ruleSetOf, TABLE_OPTIONS, withRuleSet } from "../../src/protocol/rules.ts";
import { accusations, CONSTABLE, deal, INNOCENT, overSeeds, rulesWith, stage, WITCH } from "../support/story.ts";

describe("open confession", () => {
  const confessing = (scene = {}, kill = 1) =>
    stage({ options: ["openConfession"], deck: ["night"], ...scene })
      .draw(0)
      .night({ kill, protect: 0 });
  const confess = (index) => ({ type: "confess", index });
  const PASS = { type: "pass" };

  test("a confession is public the moment that it is made", () => {
    const game = confessing().move(2, confess(0));
    expect(game.table().phase).toBe("confession");
    expect(game.heardBy(null).at(-1)).toMatchObject({ type: "revealed", seat: 2, cause: "confession" });
  });

  test("a confession is final, and the others' question stays the same one", () => {
    const game = confessing();
    const { id } = game.prompt(1);
    game.move(2, confess(0));
    expect([game.prompt(2), game.refusal(2, PASS)]).toEqual([null, "Seat 2 is not being asked"]);
    expect(game.prompt(1).id).toBe(id);
  });

  test("a death follows at once, with its Matchmaker's, and the dead are no longer waited for", () => {
    const game = confessing({ tryals: { 2: ["not-witch"] }, front: { 1: ["matchmaker"], 2: ["matchmaker"] } });
    expect(game.move(2, confess(0)).dead()).toEqual([1, 2]);
    expect(game.asked()).toEqual([0, CONSTABLE, WITCH]);
    expect(game.nobodyConfesses().events("night-pick")).toMatchObject([{ seat: 1, outcome: "already-dead" }]);
  });

  test("a win follows at once", () => {
    const game = confessing().move(WITCH, confess(2));
    expect([game.table().winner, game.events("night-pick")]).toEqual(["town", []]);
  });

  test("a pass is private, and can still be changed into a confession", () => {
    const game = confessing();
    const before = [game.table(), game.heardBy(null)];
    game.move(1, PASS);
    expect([game.table(), game.heardBy(null)]).toEqual(before);
    game.move(1, confess(0)).nobodyConfesses();
    expect(game.events("night-pick")).toMatchObject([{ seat: 1, outcome: "confessed" }]);
  });

  test("the phase closes once every living player has confessed or passed, and turns nothing up twice", () => {
    const game = confessing().move(0, confess(0)).move(1, PASS).move(2, PASS).move(3, PASS);
    expect(game.table().phase).toBe("confession");
    expect(game.move(4, PASS).sequence("revealed", "died", "morning")).toEqual(["revealed 0", "died 1", "morning"]);
  });

  test("the phase closes at its deadline", () => {
    expect(confessing().move(0, confess(0)).deadline().dead()).toEqual([1]);
  });

  test("who may confess without a Tryal is fixed when confession opens", () => {
    const tryals = { 1: ["not-witch"] };
    const losesHim = confessing({ tryals, character: { 1: "william-phips", 2: "martha-corey" } }, 2).move(
      1,
      confess(0),
    );
    expect(losesHim.move(2, { type: "confess-free" }).deadline().dead()).toEqual([1]);
    const gainsHim = confessing({ tryals, character: { 0: "william-phips", 2: "martha-corey" } }).move(1, confess(0));
    expect(gainsHim.offeredTypes(2)).toEqual(["confess", "pass"]);
    expect(gainsHim.move(0, { type: "confess-free" }).seat(0).usesLeft).toBe(0);
  });
});

describe("hidden Night", () => {
  const options = ["hiddenNight"];
  const afterNight = (seed) =>
    stage({ options, seed, deck: ["night", "curse"], turn: 0, tryals: { 0: ["not-witch"] } })
      .draw(0)
      .night({ kill: 0, protect: 1 })
      .nobodyConfesses();

  test("Night is shuffled into the lower half of the deck at the start", () => {
    // 59 cards, less 15 in hands and the Black Cat, leave 43.
    const places = overSeeds((seed) => deal(5, "none", seed, options).state.deck.indexOf("night"), 300);
    expect(places).toEqual(Array.from({ length: 21 }, (_, place) => 22 + place));
  });

  test("after a Night what is left of the deck is shuffled in with the discards, and Night is hidden again", () => {
    expect(afterNight("one").table()).toMatchObject({ deck: 59, discard: [], night: { earliest: 30, latest: 58 } });
    const places = overSeeds((seed) => afterNight(seed).state.deck.indexOf("night"), 300);
    expect([places[0], places.at(-1)]).toEqual([30, 58]);
  });

  test("everyone sees the earliest and latest that Night can come, and nothing more", () => {
    expect(overSeeds((seed) => JSON.stringify(deal(5, "none", seed, options).table().night))).toEqual([
      '{"earliest":22,"latest":42}',
    ]);
    const game = afterNight("one").draw(1);
    expect(nightRange(game.table())).toEqual({ earliest: 28, latest: 56 });
  });

  test("once Tituba has looked, it can come at any time", () => {
    const game = afterNight("one");
    game.state.players[1].character = "tituba";
    expect(game.scry(1).table().night).toEqual({ earliest: 0, latest: 58 });
  });

  test("without the option, Night is the last card", () => {
    expect(nightRange(deal(5).table())).toEqual({ earliest: 42, latest: 42 });
  });
});

describe("secret dead", () => {
  const killed = (scene) =>
    stage({ options: ["secretDead"], deck: ["night"], ...scene })
      .draw(0)
      .night({ kill: 1 })
      .nobodyConfesses();

  test("the dead turn up their Tryals but do not say whether they were witches", () => {
    for (const game of [killed({}), killed({ onceWitch: [1] })]) {
      expect(game.seat(1)).toMatchObject({ alive: false, revealed: INNOCENT, team: null });
      expect(game.events("died")).toMatchObject([{ team: null }]);
    }
  });

  test("unless a Witch card of theirs is face up", () => {
    const game = killed({ tryals: { 1: ["not-witch", "witch"] } });
    expect([game.seat(1).team, game.events("died")[0].team]).toEqual(["witches", "witches"]);
  });

  test("the dead keep what they knew, and the end shows it to all", () => {
    const game = killed({ onceWitch: [1] });
    expect([game.secrets(1).team, game.abandon().seat(1).team]).toEqual(["witches", "witches"]);
  });
});

test("an extra Witch replaces one Not a Witch: two for 4 or 5 players, three for more", () => {
  const dealt = (players, kind) =>
    deal(players, "none", "story", ["extraWitch"])
      .state.players.flatMap(({ tryals }) => tryals)
      .filter((tryal) => tryal === kind).length;
  const sizes = [4, 5, 6, 7, 8, 9, 10, 11, 12];
  expect(sizes.map((players) => dealt(players, "witch"))).toEqual([2, 2, 3, 3, 3, 3, 3, 3, 3]);
  expect(sizes.map((players) => dealt(players, "not-witch"))).toEqual([17, 22, 26, 31, 28, 32, 26, 29, 32]);
  expect(deal(6, "none", "story", ["extraWitch"]).table().witchCards).toBe(3);
});

describe("a shuffled pass", () => {
  const passed = (seed) =>
    stage({ options: ["shuffledPass"], seed, deck: ["conspiracy"], tryals: { [WITCH]: ["witch"] } }).draw(0);

  test("the Tryals are shuffled and dealt back, so a player may get their own", () => {
    const holder = (seed) =>
      passed(seed)
        .events("passed")
        .findIndex(({ got }) => got === "witch");
    expect(overSeeds(holder)).toEqual([0, 1, 2, 3, 4]);
    expect(
      passed("one")
        .table()
        .seats.map(({ hidden }) => hidden),
    ).toEqual([3, 3, 3, 3, 1]);
  });

  test("each learns what they gave and got, and not to or from whom", () => {
    expect(
      passed("one")
        .heardBy(WITCH)
        .filter(({ type }) => type === "passed" || type === "conspiracy"),
    ).toEqual([
      { type: "conspiracy", seats: [0, 1, 2, 3, 4], shuffled: true },
      { type: "passed", seat: WITCH, gave: "witch", got: expect.any(String), to: null, from: null, converted: false },
    ]);
  });
});

describe("the accused picks", () => {
  const options = ["accusedPicks"];
  const FOUR = ["witch", "constable", "not-witch", "not-witch"];
  const accused = (row, scene = {}) =>
    stage({ options, tryals: { 1: row, [CONSTABLE]: INNOCENT }, hand: { 0: ["witness", "stocks"] }, ...scene }).play(
      0,
      "witness",
      1,
    );

  test("of four or five face-down Tryals two are pointed at, and only their owner is asked", () => {
    for (const row of [FOUR, [...FOUR, "not-witch"]]) {
      const game = accused(row);
      expect([game.asked(), game.offered(1).length]).toEqual([[1], 2]);
      expect(game.prompt(1)).toMatchObject({ kind: "reveal", target: 1 });
      expect(game.heardBy(null).at(-1)).toEqual({ type: "pointed", seat: 1, by: 0 });
    }
  });

  test("the server points at random", () => {
    const pairs = overSeeds((seed) => accused(FOUR, { seed }).prompt(1).options[0].index.join(""));
    expect(pairs).toEqual(["01", "02", "03", "12", "13", "23"]);
  });

  test("the owner's pick is turned up as the accuser's reveal, whose turn goes on", () => {
    const game = accused(FOUR, { character: { 0: "abigail-williams" }, front: { 0: accusations(2) } });
    const { index } = game.offered(1)[1];
    game.reveal(1, index);
    expect(game.events("revealed")).toMatchObject([{ seat: 1, tryal: FOUR[index], by: 0, cause: "accusation" }]);
    expect([game.front(0), game.front(1), game.asked()]).toEqual([[], [], [0]]);
  });

  test("at the deadline the less harmful is turned up: Not a Witch, then Constable, then Witch", () => {
    const outcomes = overSeeds((seed) => {
      const game = accused(["witch", "witch", "constable", "not-witch"], { seed });
      return `${game.prompt(1).options[0].index.join("")} ${game.deadline().events("revealed")[0].tryal}`;
    });
    expect(outcomes).toEqual([
      "01 witch",
      "02 constable",
      "03 not-witch",
      "12 constable",
      "13 not-witch",
      "23 not-witch",
    ]);
  });

  test("only a live pace waits for it", () => {
    expect([accused(FOUR), accused(INNOCENT)].map(({ state }) => waitsOnlyAtLivePace(state))).toEqual([true, false]);
  });

  test("with three or fewer face down, the accuser picks as usual", () => {
    expect(accused(INNOCENT).asked()).toEqual([0]);
  });

  test("it holds for the Black Cat, unless the drawer has the Cat", () => {
    const drawn = (seat) =>
      stage({
        options,
        deck: ["conspiracy"],
        tryals: { [seat]: FOUR, [CONSTABLE]: INNOCENT },
        front: { [seat]: ["black-cat"] },
      }).draw(0);
    expect([drawn(1).offered(1).length, drawn(0).offered(0).length]).toEqual([2, 4]);
  });
});

describe("choosing options", () => {
  const LOBBY = { randomness: ["ab".repeat(16)], lobby: ["A", "B", "C", "D", "E"], characters: "deal" };
  const dealt = (more) => dealFrom(stagedKey("server"), { ...LOBBY, ...more });

  test("ghosts are refused with extraWitch, with accusedPicks, or with more than three players", () => {
    expect(TABLE_OPTIONS.flatMap((option) => clashIn(rulesWith(["ghosts", option]), 3) ?? [])).toEqual([
      "ghosts-extraWitch",
      "ghosts-accusedPicks",
    ]);
    expect(clashIn(rulesWith(["ghosts"]), 4)).toBe("ghosts-players");
    expect(clashIn(rulesWith(TABLE_OPTIONS.filter((option) => option !== "ghosts")), 12)).toBeNull();
  });

  test("a named set leaves open confession as it is", () => {
    const harder = withRuleSet(rulesWith(["openConfession", "extraWitch"]), "harder");
    expect(harder).toEqual(rulesWith(["openConfession", "hiddenNight", "secretDead", "shuffledPass"]));
    expect([harder, NO_OPTIONS, rulesWith(["secretDead"])].map(ruleSetOf)).toEqual(["harder", "standard", null]);
  });

  test("the deal's key covers each option and the seating", () => {
    const choices = [{}, { seating: "listed" }, ...TABLE_OPTIONS.map((option) => ({ rules: rulesWith([option]) }))];
    const keys = choices.map((more) => dealt({ ...more, lobby: LOBBY.lobby.slice(0, 3) }).state.key);
    expect(new Set(keys).size).toBe(choices.length);
  });

  test("listed seats keep the lobby's order", () => {
    expect(dealt({ seating: "listed" }).order).toEqual([0, 1, 2, 3, 4]);
    expect(dealt({}).order).not.toEqual([0, 1, 2, 3, 4]);
  });
});
