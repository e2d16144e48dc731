// The requests that bring a room into being.

import { checked, parseJson } from "../../base/refusal.ts";
import { createRoute } from "../../protocol/game-routes.ts";
import type { OutputOf } from "../../protocol/route.ts";
import { gameUrl } from "../access/links.ts";
import { issueToken } from "../access/tokens.ts";
import type { GameStore } from "../game-store.ts";
import { addBots, admitCreator, emptyRoom, stage } from "../lobby/create.ts";
import { type Invitation, joinRematch, openRematch } from "../lobby/rematch.ts";
import type { Call, Reply } from "./call.ts";
import { handSeatTo } from "./request-context.ts";

function created(output: OutputOf<typeof createRoute>): Reply {
  const seat = "token" in output ? { token: output.token } : { token: output.tokens[0], staged: true };
  return { status: 201, body: JSON.stringify(output), ...seat };
}

export function createGame(store: GameStore, id: string, origin: string, call: Call): Reply {
  const {
    name = "",
    position,
    settings,
    bots = 0,
    language = call.language,
    randomness,
  } = checked(createRoute.input, parseJson(call.input));
  return store.create(emptyRoom({ id, origin, settings, position }, Date.now()), (change) => {
    const { room } = change;
    const address = { id, url: gameUrl(room) };
    if (position) {
      stage(change, position);
      return created({
        ...address,
        tokens: room.members.map(issueToken),
        ...(room.moderator && { moderatorToken: issueToken(room.moderator) }),
      });
    }
    const creator = admitCreator(change, name, randomness);
    addBots(change, bots, language);
    return created({ ...address, ...handSeatTo(room, creator) });
  });
}

export function enterRematch(store: GameStore, invitation: Invitation): Reply {
  const seated = store.exists
    ? store.change((change) => handSeatTo(change.room, joinRematch(change, invitation)))
    : store.create(emptyRoom(invitation, Date.now()), (change) =>
        handSeatTo(change.room, openRematch(change, invitation)),
      );
  return created({ id: invitation.id, url: gameUrl(invitation), ...seated });
}
