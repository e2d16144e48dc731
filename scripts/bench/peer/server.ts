// The peer: boardgame.io with our engine as its game and our view as its playerView. Given a folder, it stores there.
import type { Server as HttpServer } from "node:http";
import { createRequire } from "node:module";
import {
  apply,
  type GameState,
  promptFor,
  secretsOf,
  stagedKey,
  stageGame,
  tableOf,
} from "../../../src/engine/index.ts";
import type { Action } from "../../../src/protocol/actions.ts";
import type { Position } from "../../../src/protocol/position.ts";

/** As much of the library as is used here. Its own types are there only once the benchmark has installed it. */
interface ServerLibrary {
  Server(options: { games: object[]; origins: false; db: object | undefined }): {
    run(options: { port: { host: string; port: number } }): Promise<{ appServer: HttpServer }>;
  };
  FlatFile: new (options: { dir: string }) => object;
}

const require = createRequire(import.meta.url);
const { Server, FlatFile }: ServerLibrary = require("boardgame.io/server");
const { INVALID_MOVE, ActivePlayers }: { INVALID_MOVE: string; ActivePlayers: { ALL: object } } =
  require("boardgame.io/core");
const { original }: { original(draft: GameState): GameState } = require("immer");

interface Context {
  G: GameState;
  playerID: string;
}

function answer({ G, playerID }: Context, action: Action): GameState | string {
  // The engine copies the state itself, so reading it through Immer's proxy would only slow the peer down.
  const next = apply(original(G), { type: "move", seat: Number(playerID), action });
  return "refusal" in next ? INVALID_MOVE : next.state;
}

const game = {
  name: "witch-hunt",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { answer: { move: answer, client: false } },
  setup(_: unknown, position: Position): GameState {
    const staged = stageGame(position, stagedKey(position.seed ?? ""));
    if ("refusal" in staged) throw new Error(staged.refusal);
    return staged.state;
  },
  playerView: ({ G, playerID }: Context): object => ({
    ...tableOf(G),
    you: secretsOf(G, Number(playerID)),
    prompt: promptFor(G, Number(playerID)),
  }),
};

// The file store needs node-persist 3.1.0. Version 3.1.3 queues its writes, and a move then waits for up to a second.
const [dir] = process.argv.slice(2);
const server = Server({ games: [game], origins: false, db: dir ? new FlatFile({ dir }) : undefined });
const address = (await server.run({ port: { host: "127.0.0.1", port: 0 } })).appServer.address();
// Every two minutes it would look through all its files for expired ones, and crash on one that is being written.
if (dir) require("node-persist").stopExpiredKeysInterval();
process.on("disconnect", () => process.exit());
process.send?.(typeof address === "object" && `http://127.0.0.1:${address?.port}`);
