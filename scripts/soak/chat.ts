// A seat that is played by typing in LINE or Telegram, whose service doubles deliveries and brings old ones again.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import type { Random } from "../../src/engine/index.ts";
import { type ChatAppName, webhookPath } from "../../src/protocol/chat-apps.ts";
import { chatRoutes } from "../../src/protocol/routes/chat.ts";
import { DELIVERIES, type Delivery, startOf } from "../chat-services.ts";
import type { Caller } from "../local-client.ts";
import { demand, RETRY_MS } from "./requests.ts";
import type { Soak } from "./tally.ts";

export class ChatPlayer {
  readonly #soak: Soak;
  readonly #app: ChatAppName;
  readonly #random: Random;
  readonly #user = randomInt(2 ** 40);
  readonly #delivered: Delivery[] = [];

  constructor(soak: Soak, app: ChatAppName, random: Random) {
    this.#soak = soak;
    this.#app = app;
    this.#random = random;
  }

  /** A kill may use a link up before it has tied the seat. Its player then asks for another, as here. */
  async link(seat: Caller): Promise<void> {
    const isLinked = async (): Promise<boolean> =>
      (await demand(this.#soak, seat, chatRoutes.chatLinks, {})).apps.some(({ linked }) => linked);
    while (!(await isLinked())) {
      const { url } = await demand(this.#soak, seat, chatRoutes.makeChatLink, { app: this.#app, language: "en" });
      await this.#deliver(DELIVERIES[this.#app](this.#user, startOf(url)));
    }
  }

  /** The lines race each other, their own doubles, and a delivery from long ago. */
  async type(...lines: string[]): Promise<void> {
    const fresh = lines.map((line) => DELIVERIES[this.#app](this.#user, line));
    const old = this.#delivered.length > 0 ? [this.#random.pick(this.#delivered)] : [];
    await Promise.all(this.#random.shuffled([...fresh, ...fresh, ...old]).map((each) => this.#deliver(each)));
    this.#delivered.push(...fresh);
    this.#soak.tally["chat deliveries"] += fresh.length;
    this.#soak.tally["of them brought again"] += fresh.length + old.length;
  }

  /** As the services do, until it is answered with 200. */
  async #deliver(delivery: Delivery): Promise<void> {
    const { origin, signal } = this.#soak;
    for (;;) {
      const response = await request(origin + webhookPath(this.#app), { method: "POST", ...delivery, signal }).catch(
        () => null,
      );
      await response?.body.dump().catch(() => null);
      if (response?.statusCode === 200) return;
      assert(!response || response.statusCode >= 500, `A genuine delivery got ${response?.statusCode}`);
      await sleep(RETRY_MS, null, { signal });
    }
  }
}
