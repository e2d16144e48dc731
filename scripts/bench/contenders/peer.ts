// Speaks Socket.IO's wire format to boardgame.io, so that all three contenders are driven by the same light client.
import { fork } from "node:child_process";
import { join } from "node:path";
import { request, type WebSocket } from "undici";
import { originOf } from "../../forked-server.ts";
import { ensureDependencies } from "../../launcher/dependencies.js";
import { SEATS } from "../script.ts";
import { times } from "../statistics.ts";
import { type Contender, Sockets } from "./contender.ts";

const FOLDER = join(import.meta.dirname, "../peer");
const GAME = "/witch-hunt";

const packet = (...parts: unknown[]): string => `42${GAME},${JSON.stringify(parts)}`;

function isUpdateFor(matchID: string, playerID: string): (text: string, socket: WebSocket) => boolean {
  return (text, socket) => {
    if (text.startsWith("0")) socket.send(`40${GAME},`);
    else if (text.startsWith("40")) socket.send(packet("sync", matchID, playerID, null, SEATS));
    else if (text === "2") socket.send("3");
    return text.startsWith(`42${GAME},["update"`) || text.startsWith(`42${GAME},["sync"`);
  };
}

const peerAt = (origin: string): Contender => ({
  async open({ position }) {
    const { body } = await request(`${origin}/games${GAME}/create`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ numPlayers: SEATS, setupData: position }),
    });
    const { matchID }: { matchID: string } = JSON.parse(await body.text());
    const sockets = new Sockets();
    const url = `${origin}/socket.io/?EIO=4&transport=websocket`;
    const bySeat = times(SEATS, (seat) => sockets.add(url, {}, isUpdateFor(matchID, `${seat}`)));
    await sockets.expect(SEATS);
    let stateID = 0;
    return {
      sockets,
      move({ seat, action }) {
        const move = { type: "MAKE_MOVE", payload: { type: "answer", args: [action], playerID: `${seat}` } };
        bySeat[seat]?.send(packet("update", move, stateID++, matchID, `${seat}`));
        return { updated: sockets.expect(SEATS), answer: Promise.resolve() };
      },
    };
  },
});

/** Installs the peer on first use. With a folder it uses its file store, and otherwise the one in memory. */
export async function startPeer(folder?: string): Promise<Contender & { stop(): void }> {
  ensureDependencies(FOLDER, process.env);
  const env = { ...process.env, NODE_ENV: "production" };
  const child = fork(join(FOLDER, "server.ts"), folder ? [folder] : [], { env, execArgv: [] });
  return { ...peerAt(await originOf(child, "peer")), stop: () => child.kill() };
}
