import { type Frame, withChanges } from "../../../protocol/changes.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { View } from "../../../protocol/view.ts";
import { type CallName, callGame, gameUrl, type Input, type Output } from "../../api/games.ts";
import { bodyOf, Failure, refusalOf, send } from "../../api/request.ts";
import { reloadIfUpdated } from "../../update.ts";
import { endOf, extended, type Log, tailOf } from "./log.ts";
import { type GameSocket, openSocket } from "./socket.ts";

const POLL_MS = 3000;
const HIDDEN_POLL_MS = 30_000;
const PING_MS = 25_000;
const LONGEST_SOCKET_WAIT_MS = 60_000;
/** The Date header counts whole seconds and takes time to arrive, so a smaller difference says nothing. */
const NOTICEABLE_SKEW_MS = 4000;

/** Keeps one game's view and log current: by a socket while one is open, and by polling while none is. */
export class Connection {
  view: View | null = null;
  log: Log = { after: 0, events: [] };
  /** Why the last attempt to read the game failed. */
  failure: Failure | null = null;
  /** The server's clock less this device's. */
  skew = 0;

  private readonly id: string;
  private readonly changed: () => void;
  private socket: GameSocket | null = null;
  /** Whether the socket has sent its first frame. From then on, it alone changes the view. */
  private live = false;
  private socketFailures = 0;
  private socketDue = 0;
  private etag = "";
  private timer: number | undefined;
  /** Rises with each read, so that a slow answer never replaces a newer one. */
  private reads = 0;
  private closed = false;

  constructor(id: string, changed: () => void) {
    this.id = id;
    this.changed = changed;
  }

  /** Makes sure that what is shown is current, and goes on doing so. */
  async catchUp(): Promise<void> {
    if (this.closed) return;
    if (this.live) this.socket?.probe();
    const read = ++this.reads;
    clearTimeout(this.timer);
    try {
      if (!this.live) await this.readView(read);
      await this.readNewEvents();
      this.failure = null;
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      if (read === this.reads) this.failure = thrown;
    }
    if (read !== this.reads) return;
    this.changed();
    if (this.failure?.error?.code === "no-such-game") return;
    if (!this.failure && !this.socket && Date.now() >= this.socketDue) this.listen();
    this.schedule();
  }

  /** Starts over, as whoever the cookie now says. */
  restart(): Promise<void> {
    this.dropSocket();
    this.etag = "";
    this.socketDue = 0;
    return this.catchUp();
  }

  close(): void {
    this.closed = true;
    this.reads++;
    clearTimeout(this.timer);
    this.dropSocket();
  }

  async call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    try {
      const output = await callGame({ id: this.id }, name, input);
      await (name === "join" ? this.restart() : this.catchUp());
      return output;
    } catch (thrown) {
      void (refusalOf(thrown)?.code === "wrong-token" ? this.restart() : this.catchUp());
      throw thrown;
    }
  }

  async readOlderEvents(): Promise<void> {
    const limit = Math.min(this.log.after, LIMITS.eventsPerPage);
    if (limit > 0) await this.readEvents(this.log.after - limit, limit);
  }

  private async readEvents(after: number, limit: number): Promise<boolean> {
    const viewer = this.view?.you?.name;
    const { events } = await callGame({ id: this.id }, "events", { after: `${after}`, limit: `${limit}` });
    if (viewer === this.view?.you?.name) this.log = extended(this.log, events);
    this.changed();
    return events.length > 0;
  }

  private async readNewEvents(): Promise<void> {
    while (this.view && endOf(this.log) < this.view.cursor) {
      if (!(await this.readEvents(endOf(this.log), LIMITS.eventsPerPage))) return;
    }
  }

  private async readView(read: number): Promise<void> {
    const url = gameUrl(this.id);
    const response = await send(url, this.etag ? { headers: { "If-None-Match": this.etag } } : {}).catch((thrown) => {
      // That refusal has cleared a stale cookie, so the next request is a spectator's.
      if (refusalOf(thrown)?.code === "wrong-token") return send(url, {});
      throw thrown;
    });
    if (response.status === 304) return;
    const view = await bodyOf<View>(response);
    if (read !== this.reads || this.live) return;
    const skew = Date.parse(response.headers.get("Date") ?? "") - Date.now();
    this.skew = Math.abs(skew) > NOTICEABLE_SKEW_MS ? skew : 0;
    this.etag = response.headers.get("ETag") ?? "";
    this.show(view);
    this.changed();
  }

  /** Each viewer's log has its own numbers, so another viewer's is of no use. */
  private show(view: View): void {
    if (!this.view || this.view.you?.name !== view.you?.name) this.log = tailOf(view);
    this.view = view;
  }

  private listen(): void {
    const path = `${gameUrl(this.id)}/socket?after=${endOf(this.log)}`;
    this.socket = openSocket(
      path,
      (frame) => this.receive(frame),
      (seatGone) => this.lose(seatGone),
    );
  }

  private receive(frame: Frame): void {
    if ("view" in frame) {
      // An update closes every socket, so a socket that comes back may be the sign of one.
      if (this.socketFailures > 0) void reloadIfUpdated();
      this.live = true;
      this.socketFailures = 0;
      this.etag = "";
      this.show(frame.view);
    } else if (this.view) {
      this.view = withChanges(this.view, frame.changes);
    }
    this.log = extended(this.log, frame.events);
    this.failure = null;
    this.changed();
    if (this.view && endOf(this.log) < this.view.cursor) void this.catchUp();
  }

  private lose(seatGone: boolean): void {
    this.dropSocket();
    const wait = Math.min(LONGEST_SOCKET_WAIT_MS, 1000 * (2 ** this.socketFailures++ - 1));
    this.socketDue = seatGone ? 0 : Date.now() + wait;
    void this.catchUp();
  }

  private dropSocket(): void {
    this.socket?.close();
    this.socket = null;
    this.live = false;
  }

  private schedule(): void {
    const poll = document.hidden ? HIDDEN_POLL_MS : POLL_MS;
    this.timer = setTimeout(() => this.catchUp(), this.live && !this.failure ? PING_MS : poll);
  }
}
