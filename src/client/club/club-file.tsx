// Taking a club to another server. The paths are written here, since a row of `CALLS` would be in the first table's script.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { club } from "#text/club.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { importClubRoute } from "../../protocol/routes/club-file.ts";
import type { ClubView } from "../../protocol/routes/clubs.ts";
import type { OutputOf } from "../../protocol/routes/route.ts";
import { useAction } from "../api/action.ts";
import { bodyOf, Failure, randomHex, refusalOf, send } from "../api/request.ts";
import { Button } from "../ui/button.tsx";
import { Trouble } from "../ui/trouble.tsx";

type Founded = OutputOf<typeof importClubRoute>;

const text = club.file;
/** The server joins this to the file's content, so the same file, chosen again after a lost answer, makes one club. */
const REQUEST_ID = randomHex();

export function SaveClub({ club: { id, name } }: { club: ClubView }): JSX.Element {
  return (
    <>
      <h3>{text.title}</h3>
      <p class="hint">{text.hint}</p>
      <a class="button" href={`/api/clubs/${id}/export`} download={`${name}.json`}>
        {text.save}
      </a>
    </>
  );
}

async function upload(file: File, hostKey?: string): Promise<Founded> {
  const { fileMegabytes } = CLUB_LIMITS;
  // A browser may see the server's early refusal only as a broken connection.
  if (file.size > fileMegabytes * 1024 * 1024) throw new Failure(null, text.tooLarge(fileMegabytes));
  try {
    const request = { method: "POST", body: file, headers: { "Content-Type": "application/json" } };
    return await bodyOf(await send(`/api/clubs/import?requestId=${REQUEST_ID}`, request, hostKey));
  } catch (thrown) {
    const refusal = refusalOf(thrown);
    throw refusal?.code === "malformed" ? new Failure(refusal, text.unreadable(refusal.message)) : thrown;
  }
}

export function LoadClub({ hostKey, onDone }: { hostKey?: string; onDone: (club: Founded) => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const [act, busy] = useAction(setProblem);

  async function load(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    setProblem("");
    if (file) await act(() => upload(file, hostKey), onDone);
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  }

  return (
    <div class="club-upload stack">
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => load(event.currentTarget)}
      />
      <Button kind="quiet" busy={busy} onClick={() => picker.current?.click()}>
        {text.load}
      </Button>
      {problem && <Trouble>{problem}</Trouble>}
    </div>
  );
}
