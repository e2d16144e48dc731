import { randomUUID } from "node:crypto";
import { request } from "undici";
import { type Script, SEATS, type Step } from "../script.ts";
import { sum } from "../statistics.ts";
import { type Contender, Sockets, timeMove } from "./contender.ts";

/** The bytes of a move's answer, and then of each seat's frame: 0 for a seat that gets none. */
type Sizes = Map<Step, number[]>;

/** Plays the games at another contender, to learn what it sends to whom. */
export async function sizesAt(contender: Contender, scripts: Script[]): Promise<Sizes> {
  const sizes: Sizes = new Map();
  for (const script of scripts) {
    const table = await contender.open(script);
    const { sockets } = table;
    for (const step of script.steps) {
      const before = { all: sockets.bytes, bySeat: [...sockets.bytesBySeat] };
      await timeMove(table, step);
      const frames = sockets.bytesBySeat.map((bytes, seat) => bytes - (before.bySeat[seat] ?? 0));
      sizes.set(step, [sockets.bytes - before.all - sum(frames), ...frames]);
    }
    sockets.close();
  }
  return sizes;
}

/** It is sent the same moves in the same way as our room, and sends as many bytes to the same seats. */
export const floor = (origin: string, stateBytes: number, sizes: Sizes): Contender => ({
  async open() {
    const url = `${origin}/${randomUUID()}`;
    const sockets = new Sockets();
    for (let seat = 0; seat < SEATS; seat++) sockets.add(`${url}/${seat}`);
    await sockets.expect(SEATS);
    return {
      sockets,
      move(step) {
        const body = JSON.stringify({ requestId: randomUUID(), prompt: step.prompt, action: step.action });
        const done = request(`${url}/${stateBytes},${sizes.get(step)}`, { method: "POST", body }).then(
          async (response) => {
            const answer = await response.body.text();
            sockets.bytes += answer.length;
          },
        );
        return { updated: sockets.expect(step.seatsUpdated), done };
      },
    };
  },
});
