// All that a seat knows of itself. What matters most comes first, since a pop-up shows only a few lines at a tap.
import type { Team } from "../../protocol/cards.ts";
import type { AnyEvent } from "../../protocol/events.ts";
import { asksForGavel } from "../../protocol/options.ts";
import type { View, You } from "../../protocol/view.ts";
import type { EventOf } from "../../text/cast.ts";
import { isPlaying, mayWhisper, nameOf } from "../seat-facts.ts";
import type { CommandText } from "../text.ts";

const lineIf = (holds: boolean, line: string): string[] => (holds ? [line] : []);

/** With ghosts, the witches' victim loses Tryals and may live. */
export const ballotWords = ({ settings }: View, { questions }: CommandText): CommandText["questions"]["ballot"] =>
  settings.rules.ghosts ? questions.withGhosts : questions.ballot;

function ballotLines(view: View, you: You, text: CommandText): string[] {
  const { prompt } = view;
  const { questions, teaching } = text;
  const { line } = ballotWords(view, text);
  const verdict = (field: keyof typeof line, counts: boolean): string =>
    teaching.role.ballot(line[field], (counts ? questions.counts : questions.guess)[field]);
  if (prompt?.kind === "dawn") return [verdict("cat", you.team === "witches")];
  if (prompt?.kind !== "night") return [];
  return [
    verdict("kill", you.team === "witches"),
    ...lineIf(asksForGavel(prompt.options), verdict("protect", you.tryals.includes("constable"))),
  ];
}

function passLine({ got, from, gave, to }: EventOf<"passed">, view: View, { teaching: { role } }: CommandText): string {
  if (from === null || to === null) return role.shuffled(got, gave);
  return role.passed(got, nameOf(view, from), gave, nameOf(view, to));
}

export function characterLines(view: View, you: You, { names, cards, details, teaching }: CommandText): string[] {
  const seat = view.seats[you.seat ?? -1];
  if (!seat?.character) return [];
  const { character, ability, usesLeft } = seat;
  return [
    teaching.role.character(names.character[character], cards.character[character]),
    ...(ability && ability !== character ? [details.borrowed(cards.character[ability])] : []),
    ...(usesLeft === null ? [] : [details.usesLeft(usesLeft)]),
  ];
}

const goalOf = (team: Team, { settings }: View, { dock }: CommandText): string =>
  settings.rules.ghosts && team === "witches" ? dock.ghostGoal : dock.goal[team];

/** `secrets` are the events that were shown to this seat, and not to everyone. */
export function roleCard(view: View, secrets: AnyEvent[], text: CommandText): string[] {
  const { you } = view;
  if (!you?.team) return [];
  const { role } = text.teaching;
  const isAlive = isPlaying(view);
  const pass = secrets.findLast((event) => event.type === "passed");
  const conversion = secrets.findLastIndex((event) => event.type === "passed" && event.converted);
  const isStranger = conversion >= 0 && !secrets.slice(conversion).some(({ type }) => type === "witches-met");
  return [
    pass?.converted ? role.converted : text.dock.youAre[you.team],
    role.goal(goalOf(you.team, view, text)),
    ...lineIf(!isAlive && view.phase !== "over", text.hunches.forTheDead),
    ...ballotLines(view, you, text),
    ...you.peeks.toReversed().map(({ target, tryal, stale }) => role.peek(nameOf(view, target), tryal, stale)),
    ...lineIf(isAlive && you.tryals.includes("constable"), role.constable),
    ...lineIf(you.allies.length > 0, role.allies(you.allies.map((seat) => nameOf(view, seat)))),
    ...lineIf(mayWhisper(view) && you.allies.some((seat) => view.seats[seat]?.alive), role.witchesVote),
    ...lineIf(isAlive && isStranger, role.meetAtNight),
    ...(pass ? [passLine(pass, view, text)] : []),
    ...lineIf(isAlive && you.team === "witches" && !you.tryals.includes("witch"), role.stillWitch),
    role.tryals(you.tryals),
    ...characterLines(view, you, text),
  ];
}
