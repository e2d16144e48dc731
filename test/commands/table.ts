// A staged game as one seat sees it, and what a reply from that seat comes to, with no room around it.

import { intentOf } from "../../src/commands/intent/intent.ts";
import { Objection } from "../../src/commands/objection.ts";
import { readReply } from "../../src/commands/reading/read.ts";
import { apply, outlookFor, promptFor, secretsOf, stagedKey, stageGame, tableOf } from "../../src/engine/index.ts";
import { position } from "../../src/protocol/position.ts";
import { answers } from "../../src/text/en/answers.ts";

const ROWS = [
  ["constable", "not-witch", "not-witch"],
  ["not-witch", "witch", "not-witch"],
];
const HAND = ["accusation", "accusation", "accusation", "evidence", "alibi", "robbery", "curse", "stocks", "black-cat"];

export function tableWith({ names = ["Somchai", "Ploy", "Ann", "นก"], seats = {}, deck = [], moves = [] } = {}) {
  const staged = position.parse({
    deck: [...deck, "accusation", "accusation"],
    seats: names.map((name, seat) => ({
      name,
      tryals: ROWS[seat] ?? ["not-witch", "not-witch", "not-witch"],
      hand: seat === 0 ? HAND : ["accusation"],
      ...seats[seat],
    })),
  });
  let step = stageGame(staged, stagedKey("replies"));
  for (const [seat, action] of moves) step = apply(step.state, { type: "move", seat, action });
  if (step.refusal) throw new Error(step.refusal);
  return seenBy(step.state, names);
}

export function seenBy(state, names, seat = 0) {
  const table = tableOf(state);
  const view = {
    ...table,
    paused: false,
    sleeping: false,
    motions: [],
    seats: table.seats.map((row, place) => ({ ...row, name: names[place] })),
    you: {
      ...secretsOf(state, seat),
      name: names[seat],
      absent: null,
      channels: ["town"],
      orders: { turn: null, confession: null, dropped: null },
    },
    prompt: promptFor(state, seat),
  };

  /** The reply's intent, or `{refused}` with the reason in English. */
  function reply(text, { promptId = view.prompt?.id ?? null, senderName = "" } = {}) {
    try {
      const { phrases } = readReply(text, view, senderName);
      return intentOf(view, phrases, promptId, (plays) => outlookFor(state, seat, plays));
    } catch (error) {
      if (error instanceof Objection) return { refused: error.wording(answers.objections) };
      throw error;
    }
  }

  return { state, names, view, reply, as: (other) => seenBy(state, names, other) };
}

/** An intent in a few words, such as `evidence>1 accusation>2 | town: hello`. */
export function gist(intent) {
  if (intent.refused) return `refused: ${intent.refused}`;
  const plays = (list) =>
    list.map(({ card, target, to, pick, as }) => [card, target, to, pick, as].filter((x) => x != null).join(">"));
  const { move, order, messages } = intent;
  const actions = [move?.action, move?.confession].flatMap((action) => (action ? Object.values(action) : []));
  return [
    [...plays(move?.plays ?? []), ...(move?.cards ?? []).map((card) => `take>${card}`), ...actions].join(" "),
    order === "cancel" ? "cancel" : order && `order ${order.caution}: ${plays(order.plays).join(" ") || "draw"}`,
    ...messages.map(({ channel, text }) => `${channel}: ${text}`),
    ...["role", "back", "wake"].filter((flag) => intent[flag]),
  ]
    .filter(Boolean)
    .join(" | ");
}
