import { describe, expect, test } from "vitest";
import { commitmentOf, dealFrom } from "../../src/engine/index.ts";
import { deal, overSeeds, seeds } from "../support/story.ts";

const seatsOf = (game) => game.table().seats.map((_, seat) => seat);
const witchesOf = (game) => seatsOf(game).filter((seat) => game.secrets(seat).team === "witches");
const dealWith = (witches) =>
  seeds(200)
    .map((seed) => deal(6, "none", seed))
    .find((game) => witchesOf(game).length === witches);

describe("the deal", () => {
  test.each([
    [4, 18, 1, 5],
    [5, 23, 1, 5],
    [6, 27, 2, 5],
    [7, 32, 2, 5],
    [8, 29, 2, 4],
    [9, 33, 2, 4],
    [10, 27, 2, 3],
    [11, 30, 2, 3],
    [12, 33, 2, 3],
  ])("%i players share %i Not a Witch, %i Witch and one Constable, %i each", (players, innocent, witches, each) => {
    const game = deal(players);
    const rows = seatsOf(game).map((seat) => game.secrets(seat).tryals);
    const copies = (tryal) => rows.flat().filter((other) => other === tryal).length;
    expect([copies("not-witch"), copies("witch"), copies("constable")]).toEqual([innocent, witches, 1]);
    expect(rows.map((row) => row.length)).toEqual(Array(players).fill(each));
    expect(witchesOf(game)).toEqual(seatsOf(game).filter((seat) => rows[seat].includes("witch")));
  });

  test("one player may get both Witch cards", () => {
    expect(overSeeds((seed) => witchesOf(deal(6, "none", seed)).length)).toEqual([1, 2]);
  });

  test("hands have three cards, Conspiracy is in the deck, Night is under it and the Black Cat is aside", () => {
    for (const seed of seeds(30)) {
      const game = deal(12, "none", seed);
      const hands = seatsOf(game).map(game.hand);
      expect(hands.map((hand) => hand.length)).toEqual(Array(12).fill(3));
      expect(game.table().deck).toBe(59 - 1 - 36);
      expect(game.state.deck).toContain("conspiracy");
      expect(game.state.deck.at(-1)).toBe("night");
      expect([...game.state.deck, ...hands.flat()]).not.toContain("black-cat");
    }
  });

  test("each player is told their own Tryals and hand, and nobody the deck", () => {
    const game = deal(5);
    const secret = (seat) =>
      game.heardBy(seat).filter(({ type }) => ["dealt", "received", "deck-order"].includes(type));
    expect(secret(2)).toEqual([
      { type: "dealt", seat: 2, tryals: game.secrets(2).tryals },
      { type: "received", seat: 2, cards: game.hand(2) },
    ]);
    expect(secret(null)).toEqual([]);
  });

  test("the commitment is the SHA-256 of the key's bytes", () => {
    expect(commitmentOf("00".repeat(32))).toBe("66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925");
  });

  test("the server's key, each browser's randomness and the lobby all change the deal", () => {
    const lobby = { randomness: ["aa", "bb"], lobby: ["A", "B", "C", "D", "E"], characters: "deal" };
    const deck = (key, change) => dealFrom(key.repeat(32), { ...lobby, ...change }).state.deck.join();
    const decks = [
      deck("00", {}),
      deck("01", {}),
      deck("00", { randomness: ["ab", "bb"] }),
      deck("00", { randomness: ["aa", "bc"] }),
      deck("00", { randomness: ["aab", "b"] }),
      deck("00", { lobby: ["A", "B", "C", "D", "F"] }),
    ];
    expect(new Set(decks).size).toBe(decks.length);
    expect(deck("00", {})).toBe(decks[0]);
    expect(dealFrom("00".repeat(32), lobby).order.toSorted()).toEqual([0, 1, 2, 3, 4]);
  });
});

describe("characters", () => {
  const cast = (game) => game.table().seats.map(({ character }) => character);
  const offer = (game, seat) => game.offered(seat).map(({ character }) => character);

  test("are dealt face up, none twice, or left out", () => {
    expect(new Set(cast(deal(12, "deal")).filter(Boolean)).size).toBe(12);
    expect(cast(deal(4, "none"))).toEqual([null, null, null, null]);
  });

  test("seven players choose from two each, and eight are dealt one", () => {
    const game = deal(7, "choose");
    expect(game.table().phase).toBe("characters");
    expect(new Set(seatsOf(game).flatMap((seat) => offer(game, seat))).size).toBe(14);
    expect(deal(8, "choose").table().phase).toBe("dawn");
    expect(cast(deal(8, "choose"))).not.toContain(null);
  });

  test("picks are shown only when all are in", () => {
    const game = deal(4, "choose");
    const picks = seatsOf(game).map((seat) => offer(game, seat)[1]);
    for (const seat of [0, 1, 2]) game.move(seat, { type: "character", character: picks[seat] });
    expect(cast(game)).toEqual([null, null, null, null]);
    expect(game.refusal(3, { type: "character", character: picks[0] })).not.toBeNull();
    game.move(3, { type: "character", character: picks[3] });
    expect(cast(game)).toEqual(picks);
    expect(game.table().phase).toBe("dawn");
  });

  test("at the deadline, whoever has not picked keeps the first offered", () => {
    const game = deal(4, "choose");
    const offers = seatsOf(game).map((seat) => offer(game, seat));
    game.move(1, { type: "character", character: offers[1][1] }).deadline();
    expect(cast(game)).toEqual([offers[0][0], offers[1][1], offers[2][0], offers[3][0]]);
  });
});

describe("Dawn", () => {
  test("the witches learn who they are, and the town learns nothing", () => {
    const game = dealWith(2);
    const [first, second] = witchesOf(game);
    for (const seat of seatsOf(game)) {
      expect(game.secrets(seat).allies).toEqual({ [first]: [second], [second]: [first] }[seat] ?? []);
      expect(game.heardBy(seat).some(({ type }) => type === "witches-met")).toBe(seat === first || seat === second);
    }
  });

  test("everyone gets the same form", () => {
    const game = dealWith(2);
    for (const seat of seatsOf(game)) expect(game.prompt(seat)).toEqual(game.prompt(0));
    expect(game.prompt(0).options).toEqual([{ type: "dawn", cat: [0, 1, 2, 3, 4, 5] }]);
  });

  test("only the witches' answer counts, even for one of their own, and the Cat's holder plays first", () => {
    const game = dealWith(1);
    const [witch] = witchesOf(game);
    game.everyone((seat) => ({ type: "dawn", cat: seat === witch ? witch : (witch + 1) % 6 }));
    expect(game.front(witch)).toEqual(["black-cat"]);
    expect(game.table()).toMatchObject({ phase: "turn", turn: witch });
  });

  test("it stays open when just the witches have answered, and they see each other's picks", () => {
    const game = dealWith(2);
    const [first, second] = witchesOf(game);
    game.move(first, { type: "dawn", cat: 1 }).move(second, { type: "dawn", cat: 2 });
    expect(game.table().phase).toBe("dawn");
    expect(game.secrets(first).picks).toEqual([{ seat: second, action: { type: "dawn", cat: 2 } }]);
    expect([1, 2]).toContain(game.deadline().table().turn);
    expect(game.secrets(first).picks).toEqual([]);
  });

  test("with no witch's answer, the Cat goes to a random player, whatever the town said", () => {
    const holders = overSeeds((seed) => {
      const game = deal(4, "none", seed);
      for (const seat of seatsOf(game)) if (!witchesOf(game).includes(seat)) game.move(seat, { type: "dawn", cat: 0 });
      return game.deadline().table().turn;
    });
    expect(holders).toEqual([0, 1, 2, 3]);
  });

  test("Mary Warren starts if she has the Cat", () => {
    const game = seeds(50)
      .map((seed) => deal(12, "deal", seed))
      .find((game) => game.seat(5).character === "mary-warren");
    game.everyone(() => ({ type: "dawn", cat: 5 }));
    expect([game.table().turn, game.front(5)]).toEqual([5, ["black-cat"]]);
  });
});
