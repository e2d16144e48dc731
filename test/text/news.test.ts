import { expect, test } from "vitest";
import { auditNews } from "../../scripts/soak/news.ts";
import { messagesOf } from "../../src/channels/line/messages.ts";
import { rendered } from "../../src/channels/telegram/messages.ts";
import { firstNews, newestNews } from "../../src/conversation/news.ts";
import { CHAT_WORDS } from "../../src/conversation/words.ts";
import { isPublic } from "../../src/protocol/event-types.ts";
import { LANGUAGES } from "../../src/protocol/language.ts";
import { eventsOf } from "../../src/record/events.ts";
import { occasionOf } from "../../src/text/headlines.ts";
import { playedRecord } from "../support/played-record.ts";

const says = (text) => ({ type: "message", channel: "town", seat: 0, name: "Ann", text, mentions: [] });
const textsIn = ({ text, contents = [] }) => text ?? contents.flatMap(textsIn);
const numbered = (events) => events.map((event, place) => ({ ...event, n: place + 1, at: 0 }));

/** A whole game with talk all through it, as one seat is handed it: its secret events leave gaps in the numbers. */
function talkativeGame(seed) {
  const record = playedRecord(seed, 8);
  const talk = (place) => (place % 9 === 0 ? [says(`line ${place} ${"blah ".repeat(place % 50)}`)] : []);
  const all = numbered(eventsOf(record).flatMap((event, place) => [event, ...talk(place)]));
  const view = {
    id: seed,
    phase: "over",
    cursor: all.length,
    you: null,
    seats: record.names.map((name) => ({ name })),
  };
  return { events: all.filter(isPublic), view };
}

const linesOf = ({ passages, lines }) => [...passages.flatMap(({ sections }) => sections.flat()), ...lines];

function messagesTelling({ events, view }, singly, words) {
  const occasions = events.flatMap((event) => occasionOf(event) ?? []);
  const messages = [];
  for (let rest = events; rest.length > 0; ) {
    const message = firstNews({ view, events: rest, occasions }, singly, words);
    expect(message.upTo).toBeGreaterThanOrEqual(rest[0].n);
    messages.push(message);
    rest = rest.filter(({ n }) => n > message.upTo);
  }
  return messages;
}

test.each(LANGUAGES)("every big moment has a headline, in words that the game has not used before: %s", (language) => {
  const game = talkativeGame(language);
  const passages = messagesTelling(game, true, CHAT_WORDS[language]).flatMap((message) => message.passages);
  const titles = passages.flatMap(({ sign, title }) => (sign ? title : []));
  expect(titles.length).toBeGreaterThan(4);
  expect(new Set(titles).size).toBe(game.events.filter(occasionOf).length);
});

test.each([
  ["LINE", false, (panel) => textsIn(messagesOf({ isGroup: true }, { panels: [panel] })[0].contents.body).join("\n")],
  ["Telegram", true, (panel) => rendered(panel).text],
])("as %s draws them, the headlines leave every event told once and in order", (_, singly, draw) => {
  const game = talkativeGame("audit");
  const events = game.events.filter(({ type }) => type !== "message");
  const messages = messagesTelling({ ...game, events }, singly, CHAT_WORDS.en).map(({ passages, lines }) => ({
    text: draw({ tone: "day", title: "News", before: passages, sections: [lines], rows: [] }),
  }));
  const cast = { names: game.view.seats.map(({ name }) => name), you: null, seats: game.view.seats };
  expect(auditNews(events, cast, messages).events).toBeGreaterThan(50);
});

test.each([
  ["a question", [[{ label: "Draw", press: "1" }]]],
  ["news alone", []],
])("Telegram shows each title once in %s", (_, rows) => {
  const passage = (sign, title) => ({ tone: "red", sign, title, sections: [["It happened."]] });
  const before = [passage("💀", "Murder"), passage("🎭", "Conspiracy"), passage("🌙", "Nightfall")];
  const { text } = rendered({ tone: "day", title: "Your turn", before, sections: [["Draw or play."]], rows });
  const titles = text.match(/Murder|Conspiracy|Nightfall|Your turn/g);
  expect(titles.toSorted()).toEqual(["Conspiracy", "Murder", "Nightfall", "Your turn"]);
});

test.each(LANGUAGES)("several messages tell a whole game once and in order: %s", (language) => {
  const { events, view } = talkativeGame(language);
  const messages = messagesTelling({ events, view }, false, CHAT_WORDS[language]).map(linesOf);
  for (const lines of messages) expect(lines.join("\n").length).toBeLessThanOrEqual(1800);
  expect(messages.length).toBeGreaterThan(2);
  const said = events.filter(({ type }) => type === "message").map(({ text }) => text.split(" ")[1]);
  expect(messages.flat().flatMap((line) => /^💬 Ann: line (\d+)/.exec(line)?.[1] ?? [])).toEqual(said);
});

test("too much news loses its oldest lines but no death, and says how many", () => {
  const { view } = talkativeGame("deaths");
  const death = { type: "died", seat: 1, cause: "witch-card", team: "witches", tryals: [] };
  const talk = Array.from({ length: 10 }, (_, place) => says(`${place}`.repeat(250)));
  const { lines } = newestNews({ events: numbered([death, ...talk]), view, occasions: [] }, CHAT_WORDS.en);
  expect(lines).toEqual([
    `${view.seats[1].name} was exposed by a Witch card and died.`,
    "…and 4 more in the log.",
    ...talk.slice(4).map(({ text }) => `💬 Ann: ${text}`),
  ]);
});

test("events that are not worth a line are covered all the same", () => {
  const { view } = talkativeGame("quiet");
  const events = numbered([{ type: "joined", name: "Ann", bot: false }, says("hello"), { type: "host", name: "Ann" }]);
  const tidings = { events, view: { ...view, phase: "lobby" }, occasions: [] };
  expect(firstNews(tidings, false, CHAT_WORDS.en)).toEqual({ passages: [], lines: ["💬 Ann: hello"], upTo: 3 });
});
