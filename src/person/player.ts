import { DurableObject } from "cloudflare:workers";
import { type RpcResult, wrap } from "../base/rpc.ts";
import { deleteIfUnused, ringWhenUnused } from "../base/unused.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { PersonEnv } from "./env.ts";
import { holdsAnything } from "./holdings.ts";
import { sendDue, setQueue } from "./queue.ts";
import type { BrowserLink, Mailbox, Person, QueuedMessage, Records } from "./records.ts";
import { PlayerStore } from "./store.ts";

/** Keeps the records of one person or one mail address. Storage is bound to the class's name. */
export class Player extends DurableObject<PersonEnv> {
  readonly #store = new PlayerStore(this.ctx.storage.kv);

  person(id: string): Promise<RpcResult<Person>> {
    return wrap(() => this.#store.person(id));
  }

  /** With the person of the same id, whose it is until it signs in. */
  browser(id: string): Promise<RpcResult<{ link: BrowserLink; own: Person }>> {
    return wrap(() => ({ link: this.#store.browser(), own: this.#store.person(id) }));
  }

  mailbox(): Promise<RpcResult<Mailbox>> {
    return wrap(() => this.#store.mailbox());
  }

  write<Key extends keyof Records>(key: Key, value: Records[Key]): Promise<RpcResult<boolean>> {
    return wrap(async () => {
      const isWritten = this.#store.write(key, value);
      await ringWhenUnused(this.ctx.storage, LIMITS.unusedDays.person);
      return isWritten;
    });
  }

  enqueue(message: QueuedMessage): Promise<RpcResult<void>> {
    return wrap(() =>
      setQueue(this.ctx.storage, this.#store, (messages) => [
        ...messages.filter(({ id }) => id !== message.id),
        message,
      ]),
    );
  }

  /** Drops the mails that wait for an address: those that this person asked for, or with null all. */
  dropMails(address: string, person: string | null): Promise<RpcResult<void>> {
    const isDropped = (message: QueuedMessage): boolean =>
      message.kind === "link" && message.mail.to === address && message.person === (person ?? message.person);
    return wrap(() => {
      if (!this.#store.queue().messages.some(isDropped)) return;
      setQueue(this.ctx.storage, this.#store, (messages) => messages.filter((message) => !isDropped(message)));
    });
  }

  override async alarm(): Promise<void> {
    const store = this.#store;
    if (store.queue().messages.length > 0) await sendDue(this.env, this.ctx.storage, store);
    if (store.queue().messages.length > 0) return;
    await deleteIfUnused(this.ctx.storage, {
      days: LIMITS.unusedDays.person,
      changedAt: () => store.writtenAt(),
      holdsAnything: () => holdsAnything(this.env, store),
    });
  }
}
