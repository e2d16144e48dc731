import { randomUUID } from "node:crypto";
import { request } from "undici";
import { SEATS } from "../script.ts";
import { type Contender, Sockets } from "./contender.ts";

/** It is sent the same moves in the same way as our room, and answers each with an empty object. */
export const floor = (origin: string, stateBytes: number): Contender => ({
  async open() {
    const url = `${origin}/${randomUUID()}/${stateBytes}`;
    const sockets = new Sockets();
    for (let seat = 0; seat < SEATS; seat++) sockets.add(url);
    await sockets.expect(SEATS);
    return {
      sockets,
      move({ prompt, action }) {
        const body = JSON.stringify({ requestId: randomUUID(), prompt, action });
        const done = request(url, { method: "POST", body }).then((response) => response.body.text());
        return { updated: sockets.expect(SEATS), done };
      },
    };
  },
});
