import { describe, expect, test } from "vitest";
import { accusations, deal, overSeeds, seeds, stage, WITCH } from "../support/story.ts";
import { answers, cardsPlayed, decision, distinct, playTurn, row, withSuspect } from "./seated.ts";

const targets = (plays) => distinct(plays.map(({ target }) => target));
const play = (card, target, more = {}) => ({ type: "play", card, target, ...more });

describe("red cards", () => {
  test("a weak hand is saved up, but spent before the Night", () => {
    expect(decision(stage({ hand: { 0: accusations(3) }, filler: 20 }), 0).type).toBe("draw");
    expect(decision(stage({ hand: { 0: accusations(3) }, filler: 4 }), 0).type).toBe("play");
  });

  test("they all go to one player, and with no clue to anyone", () => {
    const accused = (seed) => targets(cardsPlayed(stage({ hand: { 0: accusations(6) } }), 0, seed)).join();
    expect(overSeeds(accused, 30)).toEqual(["1", "2", "3", "4"]);
  });

  test("it joins those who have accused already", () => {
    const game = stage({ hand: { 0: accusations(3) }, front: { 2: accusations(3) } });
    expect(targets(answers(game, 0))).toEqual([2]);
  });

  test("it goes for the suspect, and not for a pile on someone whom it trusts", () => {
    const game = withSuspect({ hand: { 0: accusations(7) }, front: { 1: accusations(5) } });
    expect(targets(cardsPlayed(game, 0))).toEqual([WITCH]);
  });

  test("it reaches the limit with the cheapest cards, and keeps the Witness", () => {
    const game = withSuspect({ hand: { 0: ["witness", "evidence", "accusation"] }, front: { 4: accusations(4) } });
    expect(cardsPlayed(game, 0)).toEqual([play("evidence", WITCH)]);
  });
});

// The Witness makes the turn worth playing, so each of these shows where the other card goes.
describe("a townsperson's green and blue cards", () => {
  const use = (card, scene = {}) =>
    cardsPlayed(withSuspect({ ...scene, hand: { 0: [card, "witness"], ...scene.hand } }), 0).filter(
      (action) => action.card === card,
    );

  test.each(["stocks", "black-cat", "matchmaker", "arson"])("%s goes to the suspect", (card) => {
    expect(use(card, { hand: { 1: accusations(4), [WITCH]: accusations(3) } })).toEqual([play(card, WITCH)]);
  });

  test("Robbery moves the suspect's hand to the most trusted", () => {
    expect(use("robbery", { hand: { [WITCH]: accusations(4) } })).toEqual([play("robbery", WITCH, { to: 1 })]);
  });

  test("Scapegoat moves a trusted player's pile to the suspect", () => {
    expect(use("scapegoat", { front: { 1: accusations(5) } })).toEqual([play("scapegoat", 1, { to: WITCH })]);
  });

  test("Alibi helps a trusted player, and never the suspect", () => {
    expect(use("alibi", { front: { 1: accusations(6) } })).toEqual([play("alibi", 1)]);
    expect(use("alibi", { front: { [WITCH]: accusations(6) } })).toEqual([]);
  });

  test("Curse takes the suspect's Piety, and leaves a trusted player's Asylum", () => {
    const front = { 1: ["asylum"], [WITCH]: ["piety"] };
    expect(use("curse", { front })).toEqual([play("curse", WITCH, { pick: "piety" })]);
    expect(use("curse", { front: { 1: ["asylum"] } })).toEqual([]);
  });

  test("Asylum goes to the most trusted", () => {
    expect(use("asylum")).toEqual([play("asylum", 1)]);
  });

  test("Piety is kept for a trusted player on their last Tryal", () => {
    expect(use("piety")).toEqual([]);
    expect(use("piety", { tryals: { 1: row(1) } })).toEqual([play("piety", 1)]);
  });
});

describe("abilities", () => {
  test("of two characters it keeps the stronger, whichever comes first", () => {
    for (const place of [0, 1]) {
      const game = seeds(200)
        .map((seed) => deal(4, "choose", seed))
        .find((each) => each.offered(0)[place].character === "will-griggs");
      expect(decision(game, 0).character).toBe("will-griggs");
    }
  });

  test("Will Griggs plays an Alibi as a Witness, through Piety", () => {
    const game = withSuspect({ character: { 0: "will-griggs" }, hand: { 0: ["alibi"] }, front: { 4: ["piety"] } });
    expect(cardsPlayed(game, 0)).toEqual([play("alibi", WITCH, { as: "witness" })]);
  });

  test("Thomas Danforth sees a reveal in six points, but not against George Burroughs", () => {
    const scene = { hand: { 0: accusations(6) }, filler: 20 };
    expect(decision(stage(scene), 0).type).toBe("draw");
    const game = stage({ ...scene, character: { 0: "thomas-danforth", 2: "george-burroughs" } });
    expect(targets(answers(game, 0))).toEqual([1, 3, 4]);
  });

  test("Evidence is not wasted on Cotton Mather", () => {
    const game = stage({ character: { 2: "cotton-mather" }, hand: { 0: ["evidence", "evidence", "accusation"] } });
    expect(targets(answers(game, 0))).toEqual([1, 3, 4]);
  });

  test("Arson is not wasted on Sarah Good, nor the Black Cat on Mary Warren", () => {
    const asWitch = (card, character) => {
      const hand = { 1: accusations(9), [WITCH]: [card, "witness", "evidence", "evidence"] };
      const game = stage({ turn: WITCH, hand, character, tryals: { 1: row(1) }, front: { 1: ["piety"] } });
      return cardsPlayed(game, WITCH).find((action) => action.card === card)?.target;
    };
    expect([asWitch("arson", {}), asWitch("black-cat", {})]).toEqual([1, 1]);
    expect(asWitch("arson", { 1: "sarah-good" })).not.toBe(1);
    expect(asWitch("black-cat", { 1: "mary-warren" })).not.toBe(1);
  });

  test("Samuel Parris takes the heaviest discards, and draws when there are none", () => {
    const character = { 0: "samuel-parris" };
    expect(playTurn(stage({ character }), 0).map(({ card }) => card)).toEqual(["witness", "evidence"]);
    const hand = { 1: ["witness", ...Array(5).fill("evidence")] };
    expect(playTurn(stage({ character, hand }), 0)).toEqual([{ type: "draw" }]);
  });

  test("Martha Corey uses what she borrows", () => {
    const game = stage({ turn: 1, character: { 0: "samuel-parris", 1: "martha-corey" } });
    expect(decision(game, 1)).toEqual({ type: "salvage", card: "witness" });
  });

  describe("Tituba", () => {
    const orderBy = (seat, scene = {}) => {
      const deck = ["stocks", "accusation", "conspiracy", "evidence", "witness"];
      const game = stage({ ...scene, deck, turn: seat, character: { [seat]: "tituba" } });
      expect(decision(game, seat)).toEqual({ type: "scry" });
      return decision(game.scry(seat), seat).order;
    };

    test("of the town draws the best cards and puts the Conspiracy off", () => {
      const order = orderBy(0);
      expect(order.slice(0, 2)).toEqual(["witness", "evidence"]);
      expect(order.slice(-2)).toEqual(["conspiracy", "night"]);
    });

    test("as a witch brings the Conspiracy on, and Night only when few townspeople are left", () => {
      expect(orderBy(WITCH).slice(0, 3)).toEqual(["witness", "evidence", "conspiracy"]);
      expect(orderBy(WITCH, { dead: [0, 1] })[0]).toBe("night");
    });
  });
});

describe("a witch's turn", () => {
  const ALLY = 1;
  const coven = (scene) =>
    stage({ players: 6, turn: WITCH, ...scene, tryals: { [ALLY]: row(3, "witch"), ...scene.tryals } });
  const strong = ["witness", "evidence", "evidence"];

  test("it does not join the pile on an ally, as a townsperson would", () => {
    const front = { [ALLY]: accusations(5) };
    expect(targets(answers(coven({ front, turn: 0, hand: { 0: strong } }), 0))).toEqual([ALLY]);
    expect(targets(answers(coven({ front, hand: { [WITCH]: strong } }), WITCH))).toEqual([0, 2, 3, 5]);
  });

  test("it moves an ally's pile to a townsperson", () => {
    const game = coven({ front: { [ALLY]: accusations(6) }, hand: { [WITCH]: ["scapegoat"] } });
    expect(decision(game, WITCH)).toMatchObject({ card: "scapegoat", target: ALLY });
  });

  test("it gives an ally an Alibi near the limit, and does not show its side for less", () => {
    const alibis = (points) =>
      cardsPlayed(
        coven({ front: { [ALLY]: accusations(points) }, hand: { [WITCH]: ["alibi", ...strong] } }),
        WITCH,
      ).filter(({ card }) => card === "alibi");
    expect(alibis(6)).toEqual([play("alibi", ALLY)]);
    expect(alibis(2)).toEqual([]);
  });

  test("cards that force no reveal often go on an ally, who is left well short of one", () => {
    const scene = { hand: { [WITCH]: accusations(5) }, filler: 4 };
    const turns = seeds(30).map((seed) => cardsPlayed(coven(scene), WITCH, seed));
    const shapes = turns.map((plays) => plays.map(({ target }) => (target === ALLY ? "ally" : "town")).join());
    expect(distinct(shapes)).toEqual(["ally,ally,ally", "town,town,town,town,town"]);
  });

  test("it finishes off a townsperson on their last Tryal", () => {
    expect(targets(answers(coven({ tryals: { 2: row(1) }, hand: { [WITCH]: strong } }), WITCH))).toEqual([2]);
  });

  test("it pairs two townspeople when Night is near, and not before", () => {
    const matched = (filler) => {
      const game = coven({ filler, hand: { [WITCH]: ["matchmaker", "matchmaker", ...strong] } });
      return targets(cardsPlayed(game, WITCH).filter(({ card }) => card === "matchmaker"));
    };
    expect(matched(4)).toHaveLength(2);
    expect(matched(4)).not.toContain(ALLY);
    expect(matched(30)).toEqual([]);
  });
});
