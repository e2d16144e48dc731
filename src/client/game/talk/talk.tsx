import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { table } from "#text/table.ts";
import { talk } from "#text/talk.ts";
import type { LoggedEvent } from "../../../protocol/events.ts";
import { isPublic, seatsConcerned } from "../../../text/narrate.ts";
import { IconButton } from "../../ui/button.tsx";
import { useCover } from "../cover.tsx";
import type { Game } from "../use-game.ts";
import { Composer } from "./composer.tsx";
import { Log } from "./log.tsx";

export { LastWords } from "./composer.tsx";

type Room = "town" | "witches" | "graveyard";

/** The town's room also holds the log, and with the cover lifted what the rules told this player alone. */
function belongsIn(room: Room, event: LoggedEvent, lifted: boolean): boolean {
  if (event.type === "message") return (event.channel === "last-words" ? "town" : event.channel) === room;
  return room === "town" && !event.late && (lifted || isPublic(event));
}

/** The log with the town's chat woven in, and the other chats that this player may enter. */
export function Talk({ game, unreadAfter }: { game: Game; unreadAfter?: number }): JSX.Element {
  const { view, cast } = game;
  const { lifted, lift } = useCover();
  const [chosen, setRoom] = useState<Room>("town");
  const [about, setAbout] = useState("");
  useEffect(() => setRoom((room) => (room === "witches" ? "town" : room)), [lifted]);

  const channels = view.you?.channels ?? [];
  // A witch who is still typing when the chat closes stays in it, or the rest of the sentence would go to the town.
  const room = chosen === "witches" && !lifted ? "town" : chosen;
  const rooms = (["town", "witches", "graveyard"] as const).filter(
    (each) => each === "town" || each === room || (channels.includes(each) && (lifted || each !== "witches")),
  );
  const canWrite = channels.includes(room);
  const seat = cast.names.indexOf(about);
  const events = game.events.filter(
    (event) =>
      belongsIn(room, event, lifted) &&
      (room !== "witches" || canWrite) &&
      (seat < 0 || seatsConcerned(event, cast.names).includes(seat)),
  );
  const playing = view.phase !== "lobby" && view.phase !== "over" && cast.you !== null;

  return (
    <div class="talk" data-room={room}>
      {view.phase !== "lobby" && (
        <div class="talk-tools">
          <select aria-label={talk.filter} value={about} onChange={(event) => setAbout(event.currentTarget.value)}>
            <option value="">{talk.everyone}</option>
            {cast.names.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
          {playing && (
            <IconButton
              kind="plain"
              emblem={lifted ? "covered" : "secret"}
              label={lifted ? table.cover : talk.uncover}
              data-action="uncover-talk"
              onClick={() => lift(!lifted)}
            />
          )}
        </div>
      )}
      {rooms.length > 1 && (
        <div class="talk-rooms">
          {rooms.map((each) => (
            <button
              key={each}
              type="button"
              data-room={each}
              aria-pressed={each === room}
              onClick={() => setRoom(each)}
            >
              {talk.room[each]}
            </button>
          ))}
        </div>
      )}
      <Log key={`${room} ${about}`} game={game} events={events} unreadAfter={unreadAfter} />
      {canWrite ? (
        <Composer key={room} game={game} channel={room} />
      ) : (
        <p class="hint">{room === "witches" ? talk.witchesClosed : view.you ? talk.deadAreSilent : talk.onlyPlayers}</p>
      )}
    </div>
  );
}
