import { describe, expect, test } from "vitest";
import { openReplies } from "../../src/commands/open-replies.ts";
import { startGame } from "../../src/engine/index.ts";
import { TEXT } from "../../src/text/both.ts";
import { gist, seenBy, tableWith } from "./table.ts";

const NAMES = ["Somchai", "Ploy", "Ann", "นก"];
const DRAW = [0, { type: "draw" }];
const dealt = (characters) => seenBy(startGame({ key: "ab".repeat(32), players: 4, characters }).state, NAMES);
const night = (seats = {}) => tableWith({ deck: ["night"], seats, moves: [DRAW] });
const ballots = [0, 1, 2, 3].map((seat) => [seat, { type: "night", kill: 2, protect: seat === 3 ? 2 : 3 }]);
const confession = (seats = {}) => tableWith({ deck: ["night"], seats, moves: [DRAW, ...ballots] });

/** A string is what the reply must come to, and a pattern is the reason for which it must be refused. */
function replies(table, cases) {
  test.each(cases)("%j → %s", (text, expected) => {
    const intent = table.reply(text);
    if (typeof expected === "string") expect(gist(intent)).toBe(expected);
    else expect(intent.refused ?? `accepted as ${gist(intent)}`).toMatch(expected);
  });
}

describe("a turn", () => {
  const seats = { 1: { front: ["asylum", "matchmaker"] }, 2: { front: ["accusation"] }, 3: { front: ["piety"] } };
  replies(tableWith({ seats }), [
    ...[
      "draw",
      "DRAW.",
      "Draw please!",
      "I'll draw two cards",
      "ｄｒａｗ",
      "*draw*",
      '"draw"',
      "draw 🙂",
      "ok, draw, end",
    ]
      .concat([
        "จั่ว",
        "จั่วครับ",
        "ขอจั่วค่ะ",
        "จั่วการ์ด ๒ ใบนะคะ",
        "จั่\u200bว",
        "draw, thanks, Somchai",
        "จั่ว 555",
        "จั่วค่าาา",
        "Good morning! I’d like to draw :P",
        "draw - Somchai",
      ])
      .map((text) => [text, "draw"]),
    ["evidence Ploy, accusation Ploy", "evidence>1 accusation>1"],
    ["evidence ploy accusation ann", "evidence>1 accusation>2"],
    ["Play an Evidence card on Ploy and then accuse Ann.", "evidence>1 accusation>2"],
    ["evidence\u00a0Ploy，accusation\u3000３", "evidence>1 accusation>2"],
    ["1. evidence Ploy\n2. accusation Ann", "evidence>1 accusation>2"],
    ["- evidence: @Ploy\n- stocks -> นก\nend turn", "evidence>1 stocks>3"],
    ["evidence #2 Ploy; accusation 3. Ann; stocks นก (4)", "evidence>1 accusation>2 stocks>3"],
    ["หลักฐาน๒ข้อกล่าวหาเบอร์ ๓ ครับ", "evidence>1 accusation>2"],
    ["ใช้ขื่อคากับนกค่ะ", "stocks>3"],
    ["ใส่ขื่อคาให้พี่นก", "stocks>3"],
    ["เเมวดํานก", "black-cat>3"],
    ...["2 accusations on Ploy", "two accusations Ploy", "2x accusation 2", "accusation x2 Ploy", "accuse Ploy twice"]
      .concat(["accusation Ploy ×2", "ข้อกล่าวหา 2 ใบใส่ Ploy", "กล่าวหา Ploy สองใบ"])
      .map((text) => [text, "accusation>1 accusation>1"]),
    ["accusation 2 accusation 3", "accusation>1 accusation>2"],
    ["accuse Ploy and Ann", "accusation>1 accusation>2"],
    ["all my accusations on Ann", "accusation>2 accusation>2 accusation>2"],
    ["robbery from Ploy to Ann", "robbery>1>2"],
    ["ปล้นนกให้ Ann", "robbery>3>2"],
    ["curse Ploy's asylum", "curse>1>asylum"],
    ["curse the matchmaker on Ploy", "curse>1>matchmaker"],
    ["curse นก, evidence นก", "curse>3>piety evidence>3"],
    ["evidence Ploy, alibi Ploy", "evidence>1 alibi>1"],
    ["pass", /cannot pass/],
    ["end", /cannot pass/],
    ["draw?", /not a command/],
    ["don't draw", /not a command/],
    ["ไม่จั่ว", /not a command/],
    ["draw 3", /not a command/],
    ["drawing", /not a command/],
    ["draw or evidence Ploy", /not a command/],
    ["draw, evidence Ploy", /never both/],
    ["evidence", /does not name one of the players: #1 Somchai, #2 Ploy/],
    ["evidence Plyo", /does not name/],
    ["evidence Anna", /does not name/],
    ["evidence 0", /does not name/],
    ["evidence 5", /does not name/],
    ["accusation 2 Ploy", /not a command/],
    ["accusations on Ploy", /needs a number/],
    ["robbery Ann, 2 accusations Ploy", /needs two players/],
    ["robbery Ann to Ann", /two different players/],
    ["robbery Ann to me", /yourself/],
    ["evidence Somchai", /yourself/],
    ["witness Ploy", /no Witness in your hand/],
    ["4 accusations on Ploy", /4 times, but hold only 3/],
    ["accusation Ploy, evidence นก", /นก has Piety/],
    ["alibi Ploy", /nothing for Alibi/],
    ["alibi as witness Ploy", /Will Griggs/],
    ["curse Ploy", /Asylum and Matchmaker\. Name the one/],
    ["curse Ploy piety", /has no Piety/],
    ["take alibi", /cannot take/],
    ["scry", /cannot be played by mail/],
    ["", /no command/],
  ]);
});

describe("a turn that was begun on the page", () => {
  replies(tableWith({ moves: [[0, { type: "play", card: "stocks", target: 1 }]] }), [
    ["end", "end"],
    ["ผ่าน", "end"],
    ["evidence Ann", "evidence>2"],
    ["draw", /never both/],
  ]);
});

describe("abilities", () => {
  replies(tableWith({ seats: { 0: { character: "will-griggs" } } }), [
    ["alibi as a witness on Ann", "alibi>2>witness"],
    ["ข้อแก้ต่างนกเป็นพยาน", "alibi>3>witness"],
  ]);
  replies(tableWith({ seats: { 0: { character: "samuel-parris" } } }), [
    ["take witness and asylum", "take>witness take>asylum"],
    ["หยิบพยาน", "take>witness"],
    ["take 2 accusations", "take>accusation take>accusation"],
    ["take witness, witness", /no Witness, or too few/],
    ["take conspiracy", /no Conspiracy/],
    ["take 3 accusations", /2 cards at most/],
  ]);
});

describe("names", () => {
  const odd = ["Me", "Mary Jane", "Jane", "🐱", "2", "Evidence", "พลอย", "พลอยนะ", "José 🌸", "Draw", "to #3", "..."];
  replies(tableWith({ names: odd }), [
    ["evidence mary jane", "evidence>1"],
    ["evidence Mary", "evidence>1"],
    ["evidence Jane", "evidence>2"],
    ["robbery Mary Jane", /needs two players/],
    ["robbery Mary Jane Jane", "robbery>1>2"],
    ["evidence 🐱\ufe0f", "evidence>3"],
    ["evidence 2", /more than one way/],
    ["evidence #2", "evidence>1"],
    ["evidence seat 2", "evidence>1"],
    ["evidence evidence", "evidence>5"],
    ["หลักฐานพลอยครับ", "evidence>6"],
    ["หลักฐานพลอยนะ", /more than one way/],
    ["evidence jose", "evidence>8"],
    ["evidence draw", "evidence>9"],
    ["draw", "draw"],
    ["robbery #2 to #3", "robbery>1>2"],
    ["evidence ...", "evidence>11"],
  ]);
  replies(tableWith({ names: ["Draw", "Ann Lee", "Ann Wu", "ดำ"] }), [
    ["evidence Ann", /more than one way/],
    ["แมวดำ", /does not name/],
    ["แมวดำดำ", "black-cat>3"],
    ["draw", "draw"],
    ["evidence Ann Wu\n\nDraw", "evidence>2"],
  ]);
});

describe("the lines around a move", () => {
  const long = "say I have been thinking about this all week and I am now quite sure that";
  replies(tableWith(), [
    ["Hi Ann,\n\nSorry for the delay!\ndraw\n\nBest regards,\nSomchai", "draw"],
    ["สวัสดีครับ\nจั่วครับ\nขอบคุณครับ\nสมชาย ใจดี\nโทร 081-234-5678", "draw"],
    ["draw\nS. Jaidee\nHead of Witness Care, Floor 3\nNot for resale", "draw"],
    ["draw\n\nThis email is confidential. If you are not Ann, do not draw on it or pass it on.", "draw"],
    ["evidence Ploy\naccusaton Ann", /“accusaton Ann” is not a command/],
    ["evidence Ploy\nacusation 3", /not a command/],
    ["draw\nactually no", /“actually no” is not a command/],
    ["จั่ว\nเดี๋ยวก่อน ไม่เอาแล้ว", /not a command/],
    ["evidence Ploy\nso guilty\naccusation Ploy", /below a remark or signature/],
    ["draw\nSomchai\nSay no to plastic", /below a remark or signature/],
    ["Thanks!\nSomchai", /no command/],
    [
      "accusation Ploy, accusation Ploy, accusation Ploy, stocks Ploy, evidence\nAnn",
      "accusation>1 accusation>1 accusation>1 stocks>1 evidence>2",
    ],
    ["say I trust Ann", "town: I trust Ann"],
    ["SAY: <b>Ann</b> is  ＯＫ :)", "town: <b>Ann</b> is  ＯＫ :)"],
    ["พูดว่าแอนทำตัวน่าสงสัยครับ", "town: แอนทำตัวน่าสงสัยครับ"],
    ["say draw", "town: draw"],
    ["draw, say good luck", "draw | town: good luck"],
    ["say good luck\ndraw\nSomchai", "draw | town: good luck"],
    ["say I trust Ann\nS. Jaidee\n081-234-5678", "town: I trust Ann"],
    [`${long}\nAnn is lying.`, `town: ${long.slice(4)} Ann is lying.`],
    [`${long}\ndraw`, /may be a move or part of your message/],
    ["say good luck, draw", /may be a move or part of your message/],
    ['say "good luck, draw"', "town: good luck, draw"],
    ["พูด ฉันเชื่อนก จั่ว", /may be a move or part of your message/],
    ["draw\nบริษัท เปิดโลก จำกัด\nhttps://shop.example/draw/3", "draw"],
    ["say", /empty/],
    ["role", "role"],
    ["ขอดูบทบาทหน่อยค่ะ", "role"],
    ["I'm back, wake up, draw", "draw | back | wake"],
    ["veto", /no open vote/],
    ["last words it was Ann", /no last words/],
    ["x".repeat(5001), /too long/],
  ]);
});

describe("standing orders", () => {
  replies(tableWith().as(2), [
    ["next turn: draw", "order normal: draw"],
    ["draw on my next turn, carefully", "order careful: draw"],
    ["ตาหน้ากล่าวหานก ระวังมาก", "order wary: accusation>3"],
    ["cancel my order", "cancel"],
    ["draw", /not being asked/],
    ["next turn", /followed by/],
    ["next turn evidence Ploy", /no Evidence/],
  ]);
  replies(tableWith(), [
    ["evidence Ploy\nnext turn draw", "evidence>1 | order normal: draw"],
    ["evidence Ploy, next turn evidence Ann", /2 times, but hold only 1/],
    ["evidence Ploy, accusation Ann next turn", /more than one way/],
    ["next turn draw", /your turn now/],
  ]);
});

describe("Dawn", () => {
  replies(dealt("none"), [
    ...["cat Ploy", "Give the Black Cat to Ploy", "Ploy", "2", "แมวดำให้ ๒", "Ploy\n\nSomchai"].map((text) => [
      text,
      "dawn 1",
    ]),
    ["cat me", "dawn 0"],
    ["Somchai", /no command/],
    ["Hi Ploy", /no command/],
    ["cat Ploy\ncat Ann", /two different answers/],
    ["draw", /It is Dawn/],
  ]);
});

test("a character is picked by either language's name, a part of it, or its place", () => {
  const table = dealt("choose");
  const [, second] = table.view.prompt.options[0].character;
  const [english, thai] = [TEXT.en.names.character[second], TEXT.th.names.character[second]];
  for (const text of [english, `I choose ${english.split(" ")[0]}`, `เลือก${thai}ค่ะ`, "2"]) {
    expect(gist(table.reply(text))).toBe(`character ${second}`);
  }
});

describe("a reveal", () => {
  const witness = [0, { type: "play", card: "witness", target: 1 }];
  replies(tableWith({ seats: { 0: { hand: ["witness"] } }, moves: [witness] }), [
    ...["reveal 2", "2", "turn up the second card", "เปิดใบที่ ๒"].map((text) => [text, "reveal 1"]),
    ...["reveal", "reveal 4", "reveal witch"].map((text) => [text, /number from 1 to 3/]),
  ]);
  replies(tableWith({ seats: { 0: { hand: [], front: ["black-cat"] } }, deck: ["conspiracy"], moves: [DRAW] }), [
    ["reveal", "reveal 1"],
    ["reveal constable", "reveal 0"],
  ]);
  const cornered = { 0: { hand: [], front: ["black-cat"], tryals: ["witch", "constable"] } };
  replies(tableWith({ seats: cornered, deck: ["conspiracy"], moves: [DRAW] }), [["reveal", "reveal 1"]]);
});

describe("Night", () => {
  replies(night(), [
    ["kill 3 protect Ann", "night 2 2"],
    ["gavel to Ploy\nkill me", "night 0 1"],
    ["ฆ่านกปกป้อง๒ครับ", "night 3 1"],
    ["kill Ann, protect Ploy, never confess", "night 2 1 pass"],
    ["kill Ann protect Ploy confess", "night 2 1 confess 1"],
    ["kill Ann", /needs both/],
    ["pass", /needs both/],
    ["kill Ann protect me", /gavel to yourself/],
    ["kill Ann, kill Ploy, protect 4", /two different answers/],
    ["say good night, kill Ann protect Ploy", /may be a move/],
    ["draw", /It is Night/],
  ]);
  replies(night({ 0: { tryals: ["not-witch"], revealed: ["constable"] } }), [
    ["kill Ann", "night 2"],
    ["kill Ann protect Ploy", "night 2"],
  ]);
  replies(tableWith({ deck: ["night"], moves: [DRAW, ballots[0]] }), [["kill Ploy", "night 1 3"]]);

  test.each(["en", "th"])("witch, Constable and townsperson are offered the same replies in %s", (language) => {
    for (const table of [dealt("none"), night(), confession()]) {
      const [first, ...others] = [0, 1, 2].map((seat) => openReplies(table.as(seat).view, language));
      expect(first.length).toBeGreaterThan(2);
      expect(others).toEqual([first, first]);
    }
  });
});

describe("confession", () => {
  replies(confession(), [
    ["pass", "pass"],
    ["ไม่สารภาพค่ะ", "pass"],
    ["I confess.", "confess 1"],
    ["สารภาพตำรวจ", "confess 0"],
    ["confess free", /no free confession/],
    ["confess, pass", /two different answers/],
  ]);
  replies(confession().as(1), [
    ["confess", "confess 0"],
    ["confess 2", /by its kind/],
    ["confess witch", "confess 1"],
  ]);
  replies(confession({ 2: { tryals: ["not-witch"], character: "william-phips" } }).as(2), [
    ["confess", /last Tryal/],
    ["สารภาพใบสุดท้าย", "confess 0"],
    ["confess for free", "confess-free"],
  ]);
});

test("a move to another prompt's address is late, and so is everything sent with it", () => {
  expect(tableWith().reply("say hello\ndraw", { promptId: "q999" }).refused).toMatch(/too late/);
  expect(gist(tableWith().reply("say hello", { promptId: "q999" }))).toBe("town: hello");
});
