import { DurableObject } from "cloudflare:workers";
import type { ApiError } from "../base/errors.ts";
import { Refusal } from "../base/refusal.ts";
import type { Env } from "../env.ts";
import { sendDue, setQueue } from "./queue.ts";
import type { BrowserLink, Mailbox, Person, QueuedMessage } from "./records.ts";
import { PlayerStore, type Records } from "./store.ts";

/** A thrown refusal would lose its code on the way out of the object. */
export type RpcResult<Value> = { value: Value } | { error: ApiError };

function caught<Value>(work: () => Value): RpcResult<Value> {
  try {
    return { value: work() };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { error: thrown.error };
    throw thrown;
  }
}

/** Keeps the records of one person or one mail address. Storage is bound to the class's name. */
export class Player extends DurableObject<Env> {
  readonly #store = new PlayerStore(this.ctx.storage.kv);

  person(id: string): RpcResult<Person> {
    return caught(() => this.#store.person(id));
  }

  browser(): RpcResult<BrowserLink> {
    return caught(() => this.#store.browser());
  }

  mailbox(): RpcResult<Mailbox> {
    return caught(() => this.#store.mailbox());
  }

  write<Key extends keyof Records>(key: Key, value: Records[Key]): RpcResult<boolean> {
    return caught(() => this.#store.write(key, value));
  }

  enqueue(message: QueuedMessage): RpcResult<void> {
    return caught(() =>
      setQueue(this.ctx.storage, this.#store, (messages) => [
        ...messages.filter(({ id }) => id !== message.id),
        message,
      ]),
    );
  }

  override alarm(): Promise<void> {
    return sendDue(this.env, this.ctx.storage, this.#store);
  }
}
