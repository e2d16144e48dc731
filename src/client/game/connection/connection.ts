import { type Frame, withChanges } from "../../../protocol/changes.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { View } from "../../../protocol/view.ts";
import { type CallName, call, type Input, isRead, type Output, pathOf } from "../../api/call.ts";
import { bodyOf, Failure, refusalOf, send, type Unseating, unseatingListeners } from "../../api/request.ts";
import { reloadIfUpdated } from "../../update.ts";
import { endOf, extended, type Log, tailOf } from "./log.ts";
import { type GameSocket, openSocket, type SocketEnd } from "./socket.ts";

const POLL_MS = 3000;
const HIDDEN_POLL_MS = 30_000;
const PING_MS = 25_000;
const LONGEST_SOCKET_WAIT_MS = 60_000;
/** A socket that is lost sooner than this has failed, even if it brought a frame. */
const SOUND_SOCKET_MS = 10_000;

const isSeating = (output: unknown): boolean => typeof output === "object" && output !== null && "token" in output;

const isEarlier = (view: View, than: View | null): boolean =>
  than !== null && view.you?.name === than.you?.name && view.cursor < than.cursor;

/** Keeps one game's view and log current: by a socket while one is open, and by polling while none is. */
export class Connection {
  view: View | null = null;
  log: Log = { after: 0, events: [] };
  /** Why the last attempt to read the game failed. */
  failure: Failure | null = null;
  /** How this browser lost the seat that it had here, if it did not leave by itself. */
  unseated: Unseating | null = null;
  /** How far the player has looked, for the next move, message or hunch to carry. */
  looked: number | undefined;
  private isSeatGone = false;

  private readonly id: string;
  /** The query that makes it a spectator whatever its cookies say, or none. */
  private readonly as: { as?: "spectator" };
  private readonly changed: () => void;
  private socket: GameSocket | null = null;
  /** What the socket's frames add up to. */
  private heard: View | null = null;
  /** Whether the socket has caught up with what was read before it. From then on, it alone changes the view. */
  private live = false;
  private socketFailures = 0;
  private socketDue = 0;
  private socketOpened = 0;
  private readingOlder: Promise<unknown> | null = null;
  private etag = "";
  private timer: number | undefined;
  /** Rises with each read, so that a slow answer never replaces a newer one. */
  private reads = 0;
  private closed = false;
  private left = false;

  constructor(id: string, changed: () => void, spectator: boolean) {
    this.id = id;
    this.as = spectator ? { as: "spectator" } : {};
    this.changed = changed;
    unseatingListeners.add(this.noteUnseating);
  }

  private readonly noteUnseating = (url: string, how: Unseating): void => {
    if (this.left || !url.includes(this.id)) return;
    this.unseated = how;
    this.changed();
  };

  /** Makes sure that what is shown is current, and goes on doing so. */
  async catchUp(): Promise<void> {
    if (this.closed) return;
    if (this.live) void this.socket?.probe();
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

  /** Someone has come back to this tab, which gives it the right to a socket again. */
  resume(): Promise<void> {
    if (this.socketDue === Infinity) this.socketDue = 0;
    return this.catchUp();
  }

  close(): void {
    this.closed = true;
    unseatingListeners.delete(this.noteUnseating);
    this.reads++;
    clearTimeout(this.timer);
    this.dropSocket();
  }

  async call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const leaving = name === "removeSeat" && "name" in input && input.name === this.view?.you?.name;
    // A line or a name is the same request however far the game has come, since that may be its own doing.
    const cursor = name === "message" || name === "join" ? undefined : this.view?.cursor;
    const seen = ["move", "message", "hunch"].includes(name) ? this.looked : undefined;
    this.left ||= leaving;
    try {
      const output = await call(name, input, { id: this.id, cursor, seen });
      // With a token comes its seat's cookie.
      if (isSeating(output)) await this.restart();
      else if (!isRead(name)) await this.takeInChange();
      return output;
    } catch (thrown) {
      const code = refusalOf(thrown)?.code;
      // A second try at leaving finds the token gone.
      if (leaving && code && code !== "wrong-token") this.left = false;
      void (code === "wrong-token" ? this.restart() : this.catchUp());
      throw thrown;
    }
  }

  async readOlderEvents(): Promise<void> {
    const limit = Math.min(this.log.after, LIMITS.eventsPerPage);
    if (limit === 0) return;
    this.readingOlder ??= this.readEvents(this.log.after - limit, limit).finally(() => {
      this.readingOlder = null;
    });
    await this.readingOlder;
  }

  /** A request's answer can overtake the frame that brings its change. */
  private async takeInChange(): Promise<void> {
    if (this.live) await this.socket?.probe();
    if (!this.live) await this.catchUp();
  }

  private async readEvents(after: number, limit: number): Promise<boolean> {
    const viewer = this.view?.you?.name;
    const { events } = await call("events", { ...this.as, after: `${after}`, limit: `${limit}` }, { id: this.id });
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
    const url = pathOf(this.view ? "view" : "arrive", { id: this.id }) + (this.as.as ? "?as=spectator" : "");
    const response = await send(url, this.etag ? { headers: { "If-None-Match": this.etag } } : {}).catch((thrown) => {
      // That refusal has cleared a stale cookie, so the next request is a spectator's.
      if (refusalOf(thrown)?.code !== "wrong-token") throw thrown;
      return send(url, {});
    });
    if (response.status === 304) return;
    const body = await bodyOf<View | Output<"arrive">>(response);
    const { view, events } = "view" in body ? body : { view: body, events: [] };
    if (read !== this.reads || this.live) return;
    this.etag = response.headers.get("ETag") ?? "";
    this.show(view);
    this.log = extended(this.log, events);
    this.changed();
  }

  /** Each viewer's log has its own numbers, so another viewer's is of no use. */
  private show(view: View): void {
    if (!this.view || this.view.you?.name !== view.you?.name) {
      this.log = tailOf(view);
      this.looked = undefined;
    }
    if (view.you) this.unseated = null;
    // Another tab may have had the refusal that says which.
    else if (this.view?.you && !this.left) this.unseated ??= this.howUnseated(view);
    if (view.you && !this.view?.you) this.left = false;
    this.view = view;
  }

  /** A room says that a seat is gone by how it closes the socket. Otherwise only this browser has lost it. */
  private howUnseated({ phase }: View): Unseating {
    if (!this.isSeatGone) return "signed-out";
    return phase === "lobby" ? "removed" : "handed-over";
  }

  private listen(): void {
    const path = `${pathOf("view", { id: this.id })}/socket?${new URLSearchParams({ ...this.as, after: `${endOf(this.log)}` })}`;
    this.socketOpened = Date.now();
    this.socket = openSocket(
      path,
      (frame) => this.receive(frame),
      (ending) => this.lose(ending),
    );
  }

  private receive(frame: Frame): void {
    // An update closes every socket, so a socket that comes back may be the sign of one.
    if ("view" in frame && this.socketFailures > 0) void reloadIfUpdated();
    this.heard = "view" in frame ? frame.view : this.heard && withChanges(this.heard, frame.changes);
    // On a poor line, a move and the read after it can overtake the socket's first frames.
    if (this.heard && (this.live || !isEarlier(this.heard, this.view))) {
      this.live = true;
      this.etag = "";
      this.show(this.heard);
    }
    this.log = extended(this.log, frame.events);
    this.failure = null;
    this.changed();
    if (this.view && endOf(this.log) < this.view.cursor) void this.catchUp();
  }

  private lose(ending: SocketEnd): void {
    if (this.live && Date.now() - this.socketOpened > SOUND_SOCKET_MS) this.socketFailures = 0;
    this.isSeatGone = ending === "seat-gone";
    this.dropSocket();
    const wait = Math.min(LONGEST_SOCKET_WAIT_MS, 1000 * (2 ** this.socketFailures++ - 1));
    // A new socket would only push out another tab's, so this one polls until someone comes back to it.
    this.socketDue = { "seat-gone": 0, replaced: Infinity, broken: Date.now() + wait }[ending];
    void this.catchUp();
  }

  private dropSocket(): void {
    this.socket?.close();
    this.socket = null;
    this.heard = null;
    this.live = false;
  }

  private schedule(): void {
    const poll = document.hidden ? HIDDEN_POLL_MS : POLL_MS;
    this.timer = setTimeout(() => this.catchUp(), this.live && !this.failure ? PING_MS : poll);
  }
}
