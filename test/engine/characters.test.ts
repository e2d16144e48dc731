// The characters who change draws, hands and deaths.
import { describe, expect, test } from "vitest";
import { accusations, stage } from "../support/story.ts";

const killSeat1 = (scene) =>
  stage({ tryals: { 1: ["not-witch"] }, ...scene, hand: { 0: ["witness"], ...scene.hand } }).play(0, "witness", 1);

describe("Giles Corey", () => {
  const handAfter = (deck) =>
    stage({ character: { 0: "giles-corey" }, deck })
      .draw(0)
      .hand(0);

  test("draws a third card after two Accusations, and no fourth", () => {
    expect(handAfter([...accusations(2), "alibi"])).toEqual([...accusations(2), "alibi"]);
    expect(handAfter(accusations(4))).toEqual(accusations(3));
  });

  test("draws none after anything else, a black card included", () => {
    expect(handAfter(["accusation", "evidence"])).toHaveLength(2);
    expect(handAfter(["conspiracy", "accusation"])).toHaveLength(1);
  });

  test("shows that he did, also when his turn was missed", () => {
    const game = stage({ character: { 0: "giles-corey" } }).deadline();
    expect(game.heardBy(null)).toContainEqual({ type: "drew", seat: 0, count: 1, ability: "giles-corey" });
  });

  test("carries out a black third card", () => {
    const game = stage({ character: { 0: "giles-corey" }, deck: [...accusations(2), "night"] });
    expect(game.draw(0).table().phase).toBe("night");
  });
});

describe("John Proctor", () => {
  test("takes a dead player's hand and blue cards into his hand, unseen, and not the rest", () => {
    const game = killSeat1({
      character: { 3: "john-proctor" },
      hand: { 1: ["curse"] },
      front: { 1: ["asylum", "stocks"] },
    });
    expect([game.hand(3), game.front(3), game.discarded("stocks")]).toEqual([["curse", "asylum"], [], 3]);
    expect(JSON.stringify(game.heardBy(0))).not.toContain("curse");
  });

  test("takes the Matchmaker too, which still kills the partner", () => {
    const game = killSeat1({ character: { 3: "john-proctor" }, front: { 1: ["matchmaker"], 2: ["matchmaker"] } });
    expect(game.dead()).toEqual([1, 2]);
    expect(game.hand(3)).toEqual(["matchmaker", "matchmaker"]);
  });

  test("takes nothing once he is dead", () => {
    const game = killSeat1({ character: { 2: "john-proctor" }, dead: [2], hand: { 1: ["curse"] } });
    expect([game.discarded("curse"), game.seat(2).ability]).toEqual([1, null]);
  });
});

describe("Mary Warren", () => {
  const front = { 1: ["matchmaker"], 2: ["matchmaker"] };

  test("outlives her Matchmaker partner, but takes hers along", () => {
    expect(killSeat1({ front, character: { 2: "mary-warren" } }).dead()).toEqual([1]);
    expect(killSeat1({ front, character: { 1: "mary-warren" } }).dead()).toEqual([1, 2]);
  });

  test("can be given both cards, and the Black Cat forces no reveal from her", () => {
    const game = stage({
      character: { 2: "mary-warren" },
      hand: { 0: ["black-cat", "matchmaker"] },
      deck: ["conspiracy"],
    });
    game.play(0, "black-cat", 2).play(0, "matchmaker", 2).draw(1);
    expect(game.sequence("revealed", "unharmed", "conspiracy")).toEqual(["unharmed 2", "conspiracy"]);
  });
});

describe("Samuel Parris", () => {
  const parris = { character: { 0: "samuel-parris" }, filler: 30 };

  test("takes two discards instead of drawing, in the open, which ends his turn", () => {
    const game = stage(parris).salvage(0, "witness");
    expect(game.offeredTypes(0)).toEqual(["salvage", "end"]);
    expect(game.refusal(0, { type: "salvage", card: "witness" })).not.toBeNull();
    game.salvage(0, "alibi");
    expect([game.hand(0), game.table().turn, game.seat(0).usesLeft]).toEqual([["witness", "alibi"], 1, 1]);
    expect(game.heardBy(null)).toContainEqual({ type: "salvaged", seat: 0, card: "witness" });
  });

  test("may stop at one, and at the deadline takes nothing more", () => {
    for (const stop of ["end", "deadline"]) {
      const game = stage(parris).salvage(0, "witness")[stop](0);
      expect([game.hand(0), game.table().turn]).toEqual([["witness"], 1]);
    }
  });

  test("takes no black card, and nothing after a play", () => {
    const game = stage({ ...parris, hand: { 0: accusations(2) } });
    expect([game.discarded("conspiracy"), game.plays(0, "conspiracy")]).toEqual([1, []]);
    expect(game.play(0, "accusation", 1).offeredTypes(0)).not.toContain("salvage");
  });

  test("does so twice a game", () => {
    const game = stage(parris);
    for (const card of ["alibi", "stocks"]) game.salvage(0, card).salvage(0, card).drawUntilTurnOf(0);
    expect(game.offeredTypes(0)).not.toContain("salvage");
  });

  test("is offered nothing from an empty pile", () => {
    const game = stage({ ...parris, turn: 4, deck: ["alibi", "night"], filler: 0 }).draw(4);
    expect(game.night({ kill: 1 }).nobodyConfesses().offeredTypes(0)).toEqual(["draw"]);
  });
});

describe("Sarah Good", () => {
  const scene = { character: { 1: "sarah-good" }, hand: { 0: ["arson", "robbery"], 1: ["witness"], 2: ["piety"] } };

  test("loses nothing to Arson or Robbery, which are still spent", () => {
    const game = stage(scene).play(0, "arson", 1).play(0, "robbery", 1, { to: 2 });
    expect([game.hand(1), game.hand(2)]).toEqual([["witness"], ["piety"]]);
    expect([game.discarded("arson"), game.discarded("robbery")]).toEqual([1, 1]);
  });

  test("can receive a robbed hand", () => {
    expect(stage(scene).play(0, "robbery", 2, { to: 1 }).hand(1)).toEqual(["witness", "piety"]);
  });
});

describe("Tituba", () => {
  const tituba = { character: { 0: "tituba" }, deck: ["alibi", "curse", "piety"], filler: 0 };
  const deck = [...tituba.deck, "night"];

  test("sees the deck and puts it in any order, Night included, and then has her turn", () => {
    const game = stage(tituba).scry(0);
    expect(game.prompt(0)).toMatchObject({ kind: "arrange", cards: deck });
    game.move(0, { type: "arrange", order: ["piety", "night", "curse", "alibi"] });
    expect(game.offeredTypes(0)).toEqual(["draw"]);
    expect([game.draw(0).hand(0), game.table().phase]).toEqual([["piety"], "night"]);
  });

  test("shows the others only that she has looked, until the next Night", () => {
    const game = stage(tituba).scry(0);
    game.move(0, { type: "arrange", order: deck.toReversed() });
    expect(game.table().scried).toBe(true);
    expect(JSON.stringify(game.heardBy(1))).not.toMatch(/alibi|curse|piety/);
    expect(game.draw(0).table().scried).toBe(false);
  });

  test("cannot add, drop or swap a card", () => {
    const game = stage(tituba).scry(0);
    for (const order of [[], deck.slice(1), [...deck, "alibi"], deck.with(0, "witness"), deck.with(0, "curse")]) {
      expect(game.refusal(0, { type: "arrange", order })).toMatch(/exactly the prompt's cards/);
    }
  });

  test("leaves the order as it is if she gives none, or is late", () => {
    expect(stage(tituba).scry(0).move(0, { type: "arrange" }).state.deck).toEqual(deck);
    expect(stage(tituba).scry(0).deadline().state.deck).toEqual(deck);
  });

  test("cannot look after a play", () => {
    const game = stage({ ...tituba, hand: { 0: accusations(2) } }).play(0, "accusation", 1);
    expect(game.offeredTypes(0)).not.toContain("scry");
  });
});

describe("William Phips", () => {
  const confessing = (used) =>
    stage({ character: { 1: "william-phips" }, used: { 1: used }, deck: ["night"] })
      .draw(0)
      .night({ kill: 1 });

  test("confesses without turning up a Tryal", () => {
    const game = confessing(0).confess({ 1: "free" });
    expect(game.seat(1)).toMatchObject({ alive: true, revealed: [], usesLeft: 0 });
  });

  test("does so once a game, and nobody else does", () => {
    expect(confessing(1).offeredTypes(1)).toEqual(["confess", "pass"]);
    expect(confessing(0).offeredTypes(2)).toEqual(["confess", "pass"]);
  });

  test("spends nothing while his answer is sealed, nor if he changes it", () => {
    const game = confessing(0).move(1, { type: "confess-free" });
    expect(game.seat(1).usesLeft).toBe(1);
    expect(game.confess({ 1: 0 }).seat(1).usesLeft).toBe(1);
  });
});
