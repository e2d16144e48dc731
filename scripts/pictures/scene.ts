// The game that the README's picture shows: staged, and then played for a few moves through the public interface.
import type { Action } from "../../src/protocol/actions.ts";
import type { Tryal } from "../../src/protocol/cards.ts";
import type { Position } from "../../src/protocol/position.ts";
import type { View } from "../../src/protocol/view.ts";

const [ANN, PLOY, MARCO, NAM, , JUNE, , THEO] = [0, 1, 2, 3, 4, 5, 6, 7] as const;
const innocent = (cards: number): Tryal[] => Array(cards).fill("not-witch");

const POSITION: Position = {
  seed: "picture",
  turn: JUNE,
  deck: Array(17).fill("accusation"),
  seats: [
    {
      name: "Ann",
      character: "abigail-williams",
      tryals: innocent(4),
      hand: ["accusation", "accusation", "evidence", "alibi", "scapegoat", "matchmaker"],
    },
    {
      name: "พลอย",
      character: "tituba",
      tryals: [...innocent(3), "constable"],
      hand: ["accusation", "stocks", "curse", "witness"],
      front: ["asylum"],
    },
    {
      name: "Marco",
      character: "john-proctor",
      hand: ["accusation", "alibi"],
      tryals: [...innocent(2), "witch"],
      revealed: innocent(1),
    },
    {
      name: "น้ำ",
      character: "george-burroughs",
      hand: ["accusation", "evidence", "arson"],
      tryals: innocent(4),
      front: ["evidence", "accusation", "black-cat"],
    },
    { name: "Sam", character: "sarah-good", tryals: [], revealed: innocent(4) },
    { name: "June", character: "cotton-mather", tryals: innocent(4), hand: ["evidence", "accusation", "robbery"] },
    {
      name: "ต้น",
      character: "rebecca-nurse",
      hand: ["accusation"],
      tryals: [...innocent(3), "witch"],
      front: ["piety", "stocks"],
    },
    { name: "Theo", character: "will-griggs", tryals: innocent(2), revealed: innocent(2), front: ["accusation"] },
  ],
};

const SCRIPT: [seat: number, deed: Action | string][] = [
  [JUNE, "Marco has been very quiet since the Conspiracy."],
  [JUNE, { type: "play", card: "evidence", target: MARCO }],
  [JUNE, { type: "play", card: "accusation", target: MARCO }],
  [JUNE, { type: "end" }],
  [MARCO, "I was asleep! Look at who has the cat."],
  [NAM, "แมวดำไม่ได้แปลว่าเป็นแม่มดนะ"],
  [THEO, { type: "draw" }],
  [PLOY, "@Ann three more points and we see a card."],
];

export interface Scene {
  /** Links that open a seat. */
  accuser: string;
  neighbour: string;
  suspect: number;
}

export async function stageScene(origin: string): Promise<Scene> {
  async function call<Answer>(path: string, token: string | undefined, body?: object): Promise<Answer> {
    const response = await fetch(`${origin}/api/games${path}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  const { id, tokens } = await call<{ id: string; tokens: string[] }>("", undefined, { position: POSITION });
  for (const [step, [seat, deed]] of SCRIPT.entries()) {
    const { prompt } = await call<View>(`/${id}`, tokens[seat]);
    const requestId = `step${step}`;
    if (typeof deed === "string")
      await call(`/${id}/messages`, tokens[seat], { requestId, channel: "town", text: deed });
    else await call(`/${id}/moves`, tokens[seat], { requestId, prompt: prompt?.id, action: deed });
  }
  const linkTo = async (seat: number): Promise<string> =>
    (await call<{ url: string }>(`/${id}/links`, tokens[seat], {})).url;
  return { accuser: await linkTo(ANN), neighbour: await linkTo(PLOY), suspect: MARCO };
}
