import { describe, expect, test } from "vitest";
import { CONSTABLE, INNOCENT, overSeeds, stage, WITCH } from "../support/story.ts";

const nightfall = (scene = {}) => stage({ deck: ["night"], ...scene }).draw(scene.turn ?? 0);
const ballot = (kill, protect) => ({ type: "night", kill, protect });
const victimOf = (game) => game.events("night-pick")[0].seat;
const outcomeOf = (game) => game.events("night-pick")[0].outcome;

describe("the ballot", () => {
  test("is the same for all the living, but for the ban on giving oneself the gavel", () => {
    const game = nightfall({ dead: [1] });
    expect(game.asked()).toEqual([0, 2, 3, 4]);
    expect(game.prompt(1)).toBeNull();
    for (const seat of game.asked()) {
      const protect = game.asked().filter((other) => other !== seat);
      expect(game.prompt(seat).options).toEqual([{ type: "night", kill: [0, 2, 3, 4], protect }]);
    }
  });

  test("counts the witch's kill and the Constable's gavel, and nobody else's", () => {
    const game = nightfall().everyone((seat) => ballot(seat === WITCH ? 1 : 2, seat === CONSTABLE ? 0 : CONSTABLE));
    expect(game.table()).toMatchObject({ phase: "confession", gavel: 0 });
    expect(game.nobodyConfesses().dead()).toEqual([1]);
  });

  test("stays open, and shows nothing, until everyone has answered", () => {
    const game = nightfall();
    const before = structuredClone([game.table(), game.prompt(0), game.secrets(0), game.told]);
    for (const seat of [WITCH, CONSTABLE, 1, 2]) game.move(seat, ballot(1, 0));
    expect([game.table(), game.prompt(0), game.secrets(0), game.told]).toEqual(before);
  });

  test("keeps its prompt, with an answer that can be changed", () => {
    const game = nightfall();
    const { id } = game.prompt(WITCH);
    game.move(WITCH, ballot(1, 0)).move(WITCH, ballot(2, 0)).move(CONSTABLE, ballot(0, 0));
    expect(game.prompt(WITCH)).toMatchObject({ id, answer: ballot(2, 0) });
    expect(game.deadline().nobodyConfesses().dead()).toEqual([2]);
  });

  test("shows witches their allies' victims, not their gavels, and only while it is open", () => {
    const game = nightfall({ onceWitch: [CONSTABLE] }).move(CONSTABLE, ballot(1, 2));
    game.move(0, ballot(2, 1));
    expect(game.secrets(WITCH).picks).toEqual([{ seat: CONSTABLE, action: { type: "night", kill: 1 } }]);
    expect(game.secrets(0).picks).toEqual([]);
    expect(game.deadline().secrets(WITCH).picks).toEqual([]);
  });

  test("shows a dead witch neither the picks nor the converts", () => {
    const tryals = { 1: ["not-witch"], 3: ["constable"], [WITCH]: ["witch"] };
    const game = stage({ tryals, onceWitch: [1], hand: { 0: ["witness"] }, deck: ["conspiracy", "night"] });
    game.play(0, "witness", 1).draw(2).move(WITCH, ballot(0, 0));
    expect(game.secrets(1)).toMatchObject({ allies: [WITCH], picks: [] });
    expect(game.heardBy(1).filter(({ type }) => type === "witches-met")).toHaveLength(1);
    expect(game.secrets(WITCH).allies).toEqual([3]);
  });

  test("goes to the most votes, and a tie is drawn", () => {
    const victims = (kills) =>
      overSeeds((seed) => {
        const game = nightfall({ seed, players: 7, onceWitch: [5, 6] });
        for (const [index, kill] of kills.entries()) game.move(WITCH + index, ballot(kill, 0));
        return victimOf(game.deadline().deadline());
      });
    expect(victims([1, 2, 2])).toEqual([2]);
    expect(victims([1, 2])).toEqual([1, 2]);
  });

  test("lets the witches kill one of their own", () => {
    expect(nightfall().night({ kill: WITCH, protect: 1 }).nobodyConfesses().table().winner).toBe("town");
  });

  test("lets one player be both witch and Constable", () => {
    const game = nightfall({ tryals: { 3: INNOCENT, [WITCH]: ["witch", "constable"] } });
    game.move(WITCH, ballot(1, 2)).deadline();
    expect([game.table().gavel, game.nobodyConfesses().dead()]).toEqual([2, [1]]);
  });

  test("has no gavel once the Constable's card is face up, and ignores one that is sent", () => {
    const game = stage({ hand: { 0: ["witness"] }, deck: ["night"] });
    game.play(0, "witness", CONSTABLE).reveal(0, 2).draw(1);
    game.move(0, { type: "night", kill: 1 }).move(1, ballot(1, 1));
    expect(game.night({ kill: 1, protect: 1 }).table().gavel).toBeNull();
    expect(game.nobodyConfesses().dead()).toEqual([1]);
  });

  test("needs a gavel from everyone while there is a Constable", () => {
    const game = nightfall();
    for (const seat of game.asked()) {
      expect(game.refusal(seat, { type: "night", kill: 1 })).not.toBeNull();
      expect(game.refusal(seat, ballot(1, seat))).not.toBeNull();
    }
  });

  test("is told to nobody until the game is over", () => {
    const game = nightfall().night({ kill: 1 });
    expect(game.told.find(({ event }) => event.type === "ballot")).toMatchObject({
      to: [],
      event: { witches: [WITCH], constable: CONSTABLE },
    });
    expect(game.events("night-pick")).toEqual([]);
  });
});

describe("the witches' pick", () => {
  test("survives with the gavel", () => {
    const game = nightfall().night({ kill: 1, protect: 1 }).nobodyConfesses();
    expect([outcomeOf(game), game.dead()]).toEqual(["gavel", []]);
  });

  test("survives with Asylum, which stays", () => {
    const game = nightfall({ front: { 1: ["asylum"] } });
    game.night({ kill: 1 }).nobodyConfesses();
    expect([outcomeOf(game), game.dead(), game.front(1)]).toEqual(["asylum", [], ["asylum"]]);
  });

  test("survives by confessing a Tryal of their choice, and their red cards stay", () => {
    const game = nightfall({ front: { 3: ["evidence"] } });
    game.night({ kill: 3 }).confess({ 3: 2 });
    expect([outcomeOf(game), game.dead()]).toEqual(["confessed", []]);
    expect(game.seat(3)).toMatchObject({ revealed: ["constable"], points: 3 });
  });

  test("is not saved by another's confession", () => {
    expect(nightfall().night({ kill: 1 }).confess({ 2: 0 }).dead()).toEqual([1]);
  });

  test("takes a Matchmaker's partner along, gavel and confession or not", () => {
    const game = nightfall({ front: { 1: ["matchmaker"], 2: ["matchmaker"] } });
    expect(game.night({ kill: 1, protect: 2 }).confess({ 2: 0 }).dead()).toEqual([1, 2]);
  });
});

describe("confessions", () => {
  test("are sealed and can be changed, then turned up clockwise from whoever's turn it is", () => {
    const game = nightfall({ turn: 2 }).night({ kill: 1 });
    game.move(WITCH, { type: "confess", index: 2 });
    expect(game.events("revealed")).toEqual([]);
    for (const seat of [WITCH, 1, 0, 2]) game.move(seat, { type: "confess", index: 0 });
    game.move(CONSTABLE, { type: "pass" });
    expect(game.sequence("revealed", "night-pick")).toEqual([
      ...["revealed 2", "revealed 4", "revealed 0", "revealed 1"],
      "night-pick 1",
    ]);
  });

  test("of a Witch card or a last card kill", () => {
    const game = nightfall({ tryals: { 1: ["witch", "not-witch"], 2: ["not-witch"] } });
    game.night({ kill: 2 }).confess({ 1: 0, 2: 0 });
    expect([game.dead(), outcomeOf(game)]).toEqual([[1, 2], "already-dead"]);
  });

  test("lapse for someone who has died meanwhile", () => {
    const game = nightfall({ tryals: { 1: ["not-witch"] }, front: { 1: ["matchmaker"], 2: ["matchmaker"] } });
    game.night({ kill: 4 }).confess({ 1: 0, 2: 0 });
    expect(game.sequence("revealed", "died")).toEqual(["revealed 1", "died 1", "died 2"]);
  });

  test("stop at a win, and the witches' pick lives", () => {
    const game = nightfall({ turn: WITCH }).night({ kill: 1 });
    game.confess({ [WITCH]: 2, 0: 0 });
    expect([game.table().winner, game.dead(), game.seat(0).revealed]).toEqual(["town", [WITCH], []]);
  });
});

describe("in the morning", () => {
  test("the discards, the victim's too, are shuffled into a deck with Night at the bottom", () => {
    const game = nightfall({ deck: ["alibi", "night"], filler: 0, hand: { 1: ["witness"] } });
    const cards = [...game.table().discard, "witness", "night"];
    game.night({ kill: 1 }).nobodyConfesses();
    expect(game.state.deck.toSorted()).toEqual(cards.toSorted());
    expect(game.state.deck).not.toEqual(cards);
    expect([game.state.deck.at(-1), game.table().discard]).toEqual(["night", []]);
  });

  test("cards that remained in the deck stay as they are, with Night under them", () => {
    const game = nightfall({ deck: ["alibi", "night", "curse", "piety"], filler: 0 });
    const { discard } = game.table();
    game.night({ kill: 1 }).nobodyConfesses();
    expect(game.state.deck).toEqual(["curse", "piety", "night"]);
    expect(game.table().discard).toEqual(discard);
  });
});

describe("at the deadline", () => {
  test("silent witches pick a random living townsperson", () => {
    const victims = overSeeds((seed) =>
      victimOf(
        nightfall({ seed, dead: [1], onceWitch: [2] })
          .deadline()
          .deadline(),
      ),
    );
    expect(victims).toEqual([0, CONSTABLE]);
  });

  test("a silent Constable gives the gavel to a random other living player", () => {
    expect(
      overSeeds(
        (seed) =>
          nightfall({ seed, dead: [1] })
            .deadline()
            .table().gavel,
      ),
    ).toEqual([0, 2, 4]);
  });

  test("nobody confesses for being late, an answer that was given stands, and no miss is told", () => {
    const game = nightfall().night({ kill: 1 }).move(2, { type: "confess", index: 0 }).deadline();
    expect(game.sequence("revealed", "died", "turn-missed")).toEqual(["revealed 2", "died 1"]);
  });
});
