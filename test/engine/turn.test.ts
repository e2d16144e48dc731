import { describe, expect, test } from "vitest";
import { clockRuleOf } from "../../src/engine/index.ts";
import { accusations, overSeeds, stage } from "../support/story.ts";

describe("a turn", () => {
  test("drawing takes the top two cards and ends it, with no limit to the hand", () => {
    const game = stage({ deck: ["alibi", "stocks"], hand: { 0: accusations(20) } }).draw(0);
    expect(game.hand(0)).toEqual([...accusations(20), "alibi", "stocks"]);
    expect(game.asked()).toEqual([1]);
  });

  test("others learn how many cards were drawn, not which", () => {
    const game = stage({ deck: ["alibi", "stocks"] }).draw(0);
    expect(game.heardBy(1)).toContainEqual({ type: "drew", seat: 0, count: 2 });
    expect(JSON.stringify(game.heardBy(1))).not.toMatch(/alibi|stocks/);
  });

  test("it cannot be ended before a play, nor drawn in after one", () => {
    const game = stage({ hand: { 0: accusations(3) } });
    expect(game.offeredTypes(0)).toEqual(["draw", "play"]);
    expect(game.play(0, "accusation", 1).offeredTypes(0)).toEqual(["play", "end"]);
    expect(game.refusal(0, { type: "draw" })).toMatch(/not offered/);
    expect(game.play(0, "accusation", 2).end(0).asked()).toEqual([1]);
  });

  test("play goes by rising seat number, past the dead and round the table", () => {
    expect(
      stage({ dead: [0, 1], turn: 4 })
        .draw(4)
        .asked(),
    ).toEqual([2]);
  });

  test("nobody else can move", () => {
    const game = stage();
    expect(game.prompt(1)).toBeNull();
    for (const seat of [1, -1, 5]) expect(game.refusal(seat, { type: "draw" })).toMatch(/not being asked/);
  });

  test("a card is never played on oneself or on the dead, nor without holding it", () => {
    const game = stage({ dead: [2], hand: { 0: ["accusation", "asylum"] } });
    const refusal = (card, target) => game.refusal(0, { type: "play", card, target });
    expect(game.targets(0, "asylum")).toEqual([1, 3, 4]);
    expect(refusal("asylum", 0)).toMatch(/yourself/);
    expect(refusal("accusation", 2)).toMatch(/dead/);
    expect(refusal("accusation", 9)).toMatch(/no seat 9/);
    expect(refusal("witness", 1)).toMatch(/no witness/);
  });

  test("it ends by itself once the last card's effects are done", () => {
    const game = stage({ hand: { 0: ["witness"] } }).play(0, "witness", 1);
    expect(game.prompt(0).kind).toBe("reveal");
    expect(game.reveal(0, 0).table().turn).toBe(1);
  });

  test("it does not end by itself on an unplayable card, which would give the hand away", () => {
    const game = stage({ hand: { 0: ["accusation", "curse"] } }).play(0, "accusation", 1);
    expect(game.offered(0)).toEqual([{ type: "end" }]);
  });

  test("each of its moves gets a new prompt id", () => {
    const game = stage({ hand: { 0: ["accusation", "witness", "alibi"] } });
    const ids = [game.prompt(0).id];
    ids.push(game.play(0, "accusation", 1).prompt(0).id);
    ids.push(game.play(0, "witness", 1).prompt(0).id);
    ids.push(game.reveal(0, 0).prompt(0).id);
    expect(new Set(ids).size).toBe(4);
  });
});

describe("a black card", () => {
  test("is shown and carried out at once, and counts as one of the two", () => {
    const game = stage({ deck: ["night", "alibi", "stocks"] }).draw(0);
    expect([game.table().phase, game.hand(0)]).toEqual(["night", []]);
    expect(game.heardBy(null)).toContainEqual({ type: "drew-black", seat: 0, card: "night" });
    game.night({ kill: 1 }).nobodyConfesses();
    expect([game.hand(0), game.table().turn]).toEqual([["alibi"], 2]);
  });

  test("is followed by no more drawing if it kills the drawer", () => {
    const game = stage({ deck: ["night", "alibi"] });
    game.draw(0).night({ kill: 0 }).nobodyConfesses();
    expect([game.state.deck[0], game.table().turn]).toEqual(["alibi", 1]);
  });

  test("may be followed by the other", () => {
    const game = stage({ deck: ["conspiracy", "night"] }).draw(0);
    expect(game.sequence("conspiracy", "drew-black")).toEqual(["drew-black 0", "conspiracy", "drew-black 0"]);
    expect(game.table().phase).toBe("night");
  });
});

describe("at the deadline", () => {
  test("a turn with nothing played draws two, and the miss is public", () => {
    const game = stage({ deck: ["alibi", "stocks"] }).deadline();
    expect([game.hand(0), game.table().turn]).toEqual([["alibi", "stocks"], 1]);
    expect(game.heardBy(null)).toContainEqual({ type: "turn-missed", seat: 0 });
  });

  test("a turn with a card played just ends, and is no miss", () => {
    const game = stage({ hand: { 0: accusations(2) } });
    game.play(0, "accusation", 1).deadline();
    expect([game.hand(0), game.table().turn, game.events("turn-missed")]).toEqual([["accusation"], 1, []]);
  });

  test("a Tryal is turned up at random", () => {
    const turnedUp = overSeeds((seed) => {
      const game = stage({ seed, hand: { 0: ["witness"] }, tryals: { 3: ["not-witch", "witch", "constable"] } });
      return game.play(0, "witness", 3).deadline().seat(3).revealed[0];
    });
    expect(turnedUp).toEqual(["constable", "not-witch", "witch"]);
  });

  test("the holder of the Black Cat never turns up their own Witch card while they have another", () => {
    const turnedUp = overSeeds((seed) => {
      const tryals = { 3: ["not-witch", "witch", "constable"] };
      const game = stage({ seed, turn: 3, deck: ["conspiracy"], front: { 3: ["black-cat"] }, tryals });
      return game.draw(3).deadline().seat(3).revealed[0];
    });
    expect(turnedUp).toEqual(["constable", "not-witch"]);
  });

  test("a row of nothing but Witch cards cannot be spared, and the game goes on to its end", () => {
    const scene = { turn: 4, deck: ["conspiracy"], front: { 4: ["black-cat"] }, tryals: { 4: ["witch", "witch"] } };
    expect(stage(scene).draw(4).deadline().table().winner).toBe("town");
  });
});

describe("the clock", () => {
  test("is a turn's until a card is played, and brief for each further question", () => {
    const game = stage({ hand: { 0: ["witness", "alibi"] } });
    const clocks = [clockRuleOf(game.state)];
    clocks.push(clockRuleOf(game.play(0, "witness", 1).state), clockRuleOf(game.reveal(0, 0).state));
    expect(clocks.map(({ length }) => length)).toEqual(["turn", "brief", "brief"]);
    expect(new Set(clocks.map(({ id }) => id)).size).toBe(3);
  });

  test("runs on through Tituba's look at the deck", () => {
    const game = stage({ character: { 0: "tituba" } });
    const clock = clockRuleOf(game.state);
    expect(clockRuleOf(game.scry(0).state)).toEqual(clock);
    expect(clockRuleOf(game.move(0, { type: "arrange" }).state)).toEqual(clock);
  });

  test("is full for a Night that falls in the middle of a turn, and no answer restarts it", () => {
    const game = stage({ character: { 0: "ann-putnam" }, hand: { 0: ["witness"] }, deck: ["night"] });
    const clock = clockRuleOf(game.play(0, "witness", 1).state);
    expect(clock.length).toBe("full");
    expect(clockRuleOf(game.move(4, { type: "night", kill: 1, protect: 1 }).state)).toEqual(clock);
    expect(clockRuleOf(game.deadline().state).length).toBe("confession");
  });
});
