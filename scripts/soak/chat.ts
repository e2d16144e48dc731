// A seat that is played by typing in LINE or Telegram, whose service doubles deliveries and brings old ones again.
import assert from "node:assert/strict";
import { createHmac, randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import type { Random } from "../../src/engine/index.ts";
import { type ChatAppName, webhookPath } from "../../src/protocol/chat-apps.ts";
import { chatRoutes } from "../../src/protocol/chat-routes.ts";
import type { Caller } from "../local-client.ts";
import { CHAT_VARS } from "./chat-services.ts";
import { demand, RETRY_MS } from "./requests.ts";
import type { Soak } from "./tally.ts";

interface Delivery {
  headers: Record<string, string>;
  body: string;
}

function fromLine(user: number, text: string): Delivery {
  const event = {
    type: "message",
    mode: "active",
    webhookEventId: randomUUID(),
    replyToken: randomUUID(),
    timestamp: Date.now(),
    source: { type: "user", userId: `U${user}` },
    message: { type: "text", text },
  };
  const body = JSON.stringify({ events: [event] });
  const signature = createHmac("sha256", CHAT_VARS.LINE_CHANNEL_SECRET).update(body).digest("base64");
  return { headers: { "x-line-signature": signature }, body };
}

function fromTelegram(user: number, text: string): Delivery {
  const id = randomInt(2 ** 31);
  const from = { id: user, first_name: "Soak", language_code: "en" };
  const message = {
    message_id: id,
    date: Math.floor(Date.now() / 1000),
    chat: { id: user, type: "private" },
    from,
    text,
  };
  const headers = { "X-Telegram-Bot-Api-Secret-Token": CHAT_VARS.TELEGRAM_WEBHOOK_SECRET };
  return { headers, body: JSON.stringify({ update_id: id, message }) };
}

const DELIVERIES: Record<ChatAppName, typeof fromLine> = { line: fromLine, telegram: fromTelegram };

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
      const token = decodeURIComponent(url).split(/[= ]/).at(-1);
      await this.#deliver(DELIVERIES[this.#app](this.#user, `/start ${token}`));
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
