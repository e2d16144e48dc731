import { describe, expect, test } from "vitest";
import { dealFrom, outlookFor, stagedKey } from "../../src/engine/index.ts";
import { hasWon } from "../../src/protocol/rules.ts";
import { accusations, deal, INNOCENT, overSeeds, rulesWith, stage } from "../support/story.ts";

const WITCH_ROW = ["not-witch", "witch", "not-witch"];
const CONSTABLE_ROW = ["not-witch", "constable", "not-witch"];

/** Players at 0 and 2. The ghost at 1 is the witch and the ghost at 3 the Constable, unless said otherwise. */
const haunted = ({ tryals, ...scene } = {}) =>
  stage({ players: 4, ghosts: [1, 3], tryals: { 1: WITCH_ROW, 3: CONSTABLE_ROW, ...tryals }, ...scene });
const peek = (target) => ({ type: "peek", target });
const cardsOf = ({ state }) => [...state.deck, ...state.discard, ...state.players.flatMap(({ hand }) => hand)];

describe("setting up", () => {
  const seated = (lobby, seed) =>
    dealFrom(stagedKey(seed), {
      randomness: [],
      lobby,
      characters: "deal",
      rules: rulesWith(["ghosts"]),
      seating: "listed",
    });

  test("with two players a ghost sits on the left of each", () => {
    expect(seated(["A", "B"], "one").order).toEqual([0, null, 1, null]);
  });

  test("with three, one ghost takes a random place", () => {
    const orders = overSeeds((seed) =>
      seated(["A", "B", "C"], seed)
        .order.map((place) => place ?? "g")
        .join(""),
    );
    expect(orders).toEqual(["012g", "01g2", "0g12", "g012"]);
  });

  test("the Tryals are those for four, with no characters and no Matchmakers, and Night is hidden", () => {
    const game = deal(2, "choose", "story", ["ghosts"]);
    expect(game.table()).toMatchObject({ phase: "dawn", witchCards: 1, deck: 50, night: { earliest: 25, latest: 49 } });
    expect(game.table().seats).toMatchObject([3, 0, 3, 0].map((hand) => ({ hand, hidden: 5, character: null })));
    expect(cardsOf(game)).not.toContain("matchmaker");
  });

  test.each([
    [{ hand: { 1: ["alibi"] } }, /Seat 1 is a ghost, so it has no hand/],
    [{ ghosts: [1, 2, 3] }, /4 seats, of which 2 or 3/],
    [{ players: 5, ghosts: [1, 3], tryals: { 4: INNOCENT } }, /4 seats, of which 2 or 3/],
    [{ ghosts: [], options: ["ghosts"] }, /4 seats, of which 2 or 3/],
    [{ character: { 0: "tituba" } }, /without characters/],
    [{ front: { 0: ["matchmaker"] } }, /without matchmaker/],
    [{ options: ["accusedPicks"] }, /neither extraWitch nor accusedPicks/],
  ])("a position with %j is refused", (scene, reason) => {
    expect(() => haunted(scene)).toThrow(reason);
  });
});

describe("a ghost", () => {
  test("can be any card's target, and has cards in front of it", () => {
    const game = haunted({ hand: { 0: ["evidence", "piety", "witness"] } });
    game.play(0, "evidence", 1).play(0, "piety", 1).play(0, "witness", 3).reveal(0, 1);
    expect([game.front(1), game.seat(3).revealed]).toEqual([["evidence", "piety"], ["constable"]]);
  });

  test("has no hand: cards robbed for it are discarded, as the forecast says", () => {
    const game = haunted({ hand: { 0: ["robbery", "stocks"], 2: ["witness"] } });
    expect(outlookFor(game.state, 0, []).forecasts).toMatchObject([
      { to: 1, twist: "ghost" },
      { to: 3, twist: "ghost" },
    ]);
    game.play(0, "robbery", 2, { to: 1 });
    expect([game.seat(1).hand, game.seat(2).hand, game.discarded("witness")]).toEqual([0, 0, 1]);
  });

  test("is never asked anything, and is in nobody's allies", () => {
    const game = haunted({ onceWitch: [0], deck: ["night"] }).draw(0);
    expect([game.asked(), game.prompt(1), game.secrets(0).allies]).toEqual([[0, 2], null, []]);
    expect(game.heardBy(0).findLast(({ type }) => type === "witches-met").seats).toEqual([0]);
    expect(game.deadline().asked()).toEqual([0, 2]);
  });

  test("counts as living, so the rule for two players never applies", () => {
    expect(
      haunted({ deck: ["piety", "robbery"] })
        .draw(0)
        .hand(0),
    ).toEqual(["piety", "robbery"]);
  });

  test("discards the deck's top card on its turn", () => {
    const game = haunted({ deck: [...accusations(2), "witness"] }).draw(0);
    expect([game.events("burned"), game.discarded("witness"), game.asked()]).toEqual([
      [{ type: "burned", seat: 1, cards: ["witness"] }],
      1,
      [2],
    ]);
  });

  test("is skipped by Stocks", () => {
    expect(
      haunted({ front: { 1: ["stocks"] } })
        .draw(0)
        .sequence("turn-skipped", "burned"),
    ).toEqual(["turn-skipped 1"]);
  });

  test("passes and receives in a Conspiracy, and is a witch once it has held the Witch card", () => {
    const game = haunted({ ghosts: [2, 3], tryals: { 1: INNOCENT, 3: ["witch"] }, deck: ["conspiracy"] }).draw(0);
    expect(
      game
        .abandon()
        .table()
        .seats.map(({ team }) => team),
    ).toEqual(["town", "town", "witches", "witches"]);
  });
});

describe("a peek", () => {
  test("is a third kind of turn, at ghosts only", () => {
    const game = haunted({ hand: { 0: accusations(2) } });
    expect(game.prompt(0).options).toContainEqual(peek([1, 3]));
    expect(game.play(0, "accusation", 1).offeredTypes(0)).toEqual(["play", "end"]);
    expect(stage().offeredTypes(0)).toEqual(["draw"]);
  });

  test("shows one face-down Tryal at random, to that player alone", () => {
    const peeked = (seed) => haunted({ seed }).move(0, peek(1));
    expect(overSeeds((seed) => peeked(seed).secrets(0).peeks[0].tryal)).toEqual(["not-witch", "witch"]);
    const game = peeked("one");
    const saw = (seat) => game.heardBy(seat).filter(({ type }) => type === "saw").length;
    expect([saw(0), saw(2), saw(null), game.secrets(2).peeks, game.seat(1).hidden]).toEqual([1, 0, 0, [], 3]);
  });

  test("shuffles the row", () => {
    const place = (seed) => haunted({ seed }).move(0, peek(1)).state.players[1].tryals.indexOf("witch");
    expect(overSeeds(place)).toEqual([0, 1, 2]);
  });

  test("discards the deck's top two cards, and ends the turn", () => {
    const game = haunted({ deck: ["witness", "curse"] }).move(0, peek(3));
    expect(game.events("burned")[0]).toEqual({ type: "burned", seat: 0, cards: ["witness", "curse"] });
    expect([game.hand(0), game.asked()]).toEqual([[], [2]]);
  });

  test("is marked as stale by the next Conspiracy", () => {
    const tryals = { 1: INNOCENT, 2: ["witch"] };
    const game = haunted({ tryals, deck: [...accusations(3), "conspiracy"] }).move(0, peek(1));
    expect(game.secrets(0).peeks).toEqual([{ target: 1, tryal: "not-witch", stale: false }]);
    expect(game.draw(2).secrets(0).peeks).toMatchObject([{ stale: true }]);
  });
});

describe("a black card that is discarded", () => {
  test("is carried out, and then the rest are discarded", () => {
    const game = haunted({
      deck: ["night"],
      tryals: { 0: CONSTABLE_ROW, 3: INNOCENT },
      front: { 0: ["asylum"] },
      onceWitch: [0],
    }).move(0, peek(1));
    expect(game.table().phase).toBe("night");
    game.everyone(() => ({ type: "night", kill: 0 })).nobodyConfesses();
    expect(game.sequence("drew-black", "morning", "burned").slice(0, 3)).toEqual([
      "drew-black 0",
      "morning",
      expect.stringMatching(/ 0$/),
    ]);
  });

  test.each([
    ["a ghost's turn", (game) => game.draw(0), [...accusations(2), "conspiracy"]],
    ["a peek", (game) => game.move(0, peek(1)), ["conspiracy"]],
  ])("by %s makes the Black Cat's reveal at random", (_, turn, deck) => {
    const revealed = (seed) =>
      turn(haunted({ seed, deck, front: { 0: ["black-cat"] }, tryals: { 0: WITCH_ROW, 1: INNOCENT } })).events(
        "revealed",
      )[0];
    expect(revealed("one")).toMatchObject({ seat: 0, cause: "black-cat", by: null });
    expect(overSeeds((seed) => revealed(seed).tryal)).toEqual(["not-witch", "witch"]);
  });
});

describe("Dawn and Night", () => {
  const atNight = (scene) => haunted({ deck: ["night"], ...scene }).draw(0);
  const ballot = (game, answer) => game.everyone(() => ({ type: "night", ...answer }));
  const victim = (game) => game.nobodyConfesses().events("night-pick")[0].seat;
  const PLAYER_CONSTABLE = { 0: CONSTABLE_ROW, 3: INNOCENT };

  test("if no player is a witch, the Black Cat and the victim are drawn from the four seats", () => {
    expect(overSeeds((seed) => victim(ballot(atNight({ seed }), { kill: 0 })))).toEqual([0, 1, 2, 3]);
    const cats = overSeeds((seed) => {
      const game = deal(2, "none", seed, ["ghosts"]);
      if (game.asked().some((seat) => game.secrets(seat).team === "witches")) return 0;
      return game.everyone(() => ({ type: "dawn", cat: 0 })).events("cat-given")[0].seat;
    });
    expect(cats).toEqual([0, 1, 2, 3]);
  });

  test("nothing shows that this is why: every player gets the same ballot as always", () => {
    expect(atNight().prompt(0)).toEqual(atNight({ tryals: { 1: INNOCENT, 2: WITCH_ROW } }).prompt(0));
  });

  test("a player who is a witch picks, and a silent one leaves a random townsperson", () => {
    expect(overSeeds((seed) => victim(ballot(atNight({ seed, onceWitch: [2] }), { kill: 3 })))).toEqual([3]);
    expect(overSeeds((seed) => victim(atNight({ seed, onceWitch: [2] }).deadline()))).toEqual([0, 3]);
  });

  test("the Constable may give the gavel to anyone, themselves included, or to nobody", () => {
    const gavel = (protect) => ballot(atNight({ tryals: PLAYER_CONSTABLE }), { kill: 0, protect }).table().gavel;
    expect([0, 1, 2, 3, undefined].map(gavel)).toEqual([0, 1, 2, 3, null]);
  });

  test("a ghost or silent Constable gives it to nobody", () => {
    expect(ballot(atNight(), { kill: 0, protect: 2 }).table().gavel).toBeNull();
    expect(atNight({ tryals: PLAYER_CONSTABLE }).deadline().table().gavel).toBeNull();
  });

  test("an unprotected victim does not die, but loses two Tryals, one after the other, at random", () => {
    const struck = (seed) => ballot(atNight({ seed, onceWitch: [2] }), { kill: 3 }).nobodyConfesses();
    const lost = (seed) =>
      struck(seed)
        .events("revealed")
        .slice(0, 2)
        .map(({ tryal }) => tryal)
        .join();
    expect(struck("one").sequence("night-pick", "revealed", "died", "morning")).toEqual([
      "night-pick 3",
      "revealed 3",
      "revealed 3",
      "morning",
    ]);
    expect(overSeeds(lost)).toEqual(["constable,not-witch", "not-witch,constable", "not-witch,not-witch"]);
  });

  test("a victim who confessed loses nothing more", () => {
    expect(
      ballot(atNight({ onceWitch: [2] }), { kill: 0 })
        .confess({ 0: 0 })
        .seat(0).hidden,
    ).toBe(2);
  });
});

describe("winning", () => {
  const exposed = (seat, tryals, index = 0) => {
    const game = haunted({ tryals, hand: { 0: ["witness"] } }).play(0, "witness", seat);
    return (game.table().phase === "over" ? game : game.reveal(0, index)).table();
  };

  test("the town wins when the Witch card is face up, even as a seat's last Tryal", () => {
    expect(exposed(1, {}, 1)).toMatchObject({ winner: "town", losers: [] });
    expect(exposed(1, { 1: ["witch"] }).winner).toBe("town");
  });

  test("the witches win as soon as any seat's last Tryal is turned up", () => {
    const table = exposed(3, { 3: ["not-witch"] });
    expect(table).toMatchObject({ winner: "witches", losers: [] });
    expect([0, 1, 2, 3].filter((seat) => hasWon(table, seat))).toEqual([]);
  });

  test("the first of a victim's two Tryals can end the game", () => {
    const game = haunted({ deck: ["night"], onceWitch: [2], tryals: { 3: ["not-witch"] } }).draw(0);
    game.everyone(() => ({ type: "night", kill: 3 })).nobodyConfesses();
    expect([game.table().winner, game.events("revealed").length]).toEqual(["witches", 1]);
  });

  test("the witches win when every player is a witch, and the last player to be converted loses", () => {
    const game = haunted({ onceWitch: [2], tryals: { 1: ["witch"] }, deck: ["conspiracy"] }).draw(0);
    expect(game.table()).toMatchObject({ winner: "witches", losers: [0] });
    expect([0, 1, 2, 3].filter((seat) => hasWon(game.table(), seat))).toEqual([2]);
  });
});
