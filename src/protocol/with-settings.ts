// All that follows from a choice of settings. The room applies it, and the page's forms show it beforehand, so it is
// free of zod.
import { DAY_SECONDS } from "../base/durations.ts";
import { isLivePace } from "./limits.ts";
import type { PaceProposal } from "./motions.ts";
import { DEFAULT_TIME_ZONE, isQuietWindow, type LobbyPace, PACES, USUAL_QUIET_HOURS } from "./paces.ts";
import { NO_OPTIONS } from "./rules.ts";
import type { Settings, SettingsChange } from "./settings.ts";

export const DEFAULT_SETTINGS: Settings = {
  pace: null,
  timeZone: null,
  turnSeconds: DAY_SECONDS,
  dawnSeconds: DAY_SECONDS,
  confessSeconds: DAY_SECONDS,
  quietHours: null,
  reserveSeconds: 0,
  missesBeforeBot: 2,
  characters: "deal",
  moderator: false,
  rules: NO_OPTIONS,
  seating: "shuffle",
};

type Fields = Omit<SettingsChange, "pickPace">;
type Leeway = NonNullable<Settings["setAside"]>;

/** Players who are at the table, or have no deadline, have no use for quiet hours or a reserve. */
const runsOverDays = ({ turnSeconds }: Settings): boolean => turnSeconds !== null && !isLivePace(turnSeconds);

/** The table's own quiet hours and reserve. Null while it has only the usual ones. */
function leewayOf({ setAside, pace, quietHours, reserveSeconds }: Settings): Leeway | null {
  if (setAside) return setAside;
  const isSwitchedOff = pace !== null && PACES[pace].hasQuietHours;
  if (!quietHours && isSwitchedOff) return { quietHours: null, reserveSeconds };
  // A form's draft may hold hours that are half typed.
  const { from, to } = quietHours && isQuietWindow(quietHours) ? quietHours : USUAL_QUIET_HOURS;
  const isUsual = from === USUAL_QUIET_HOURS.from && to === USUAL_QUIET_HOURS.to && reserveSeconds === 0;
  return isUsual ? null : { quietHours: { from, to }, reserveSeconds };
}

/** Open confession is a game of nerve for people who are all there. */
const isAllThere = (pace: LobbyPace | null): boolean => pace === "live" || pace === "room";

/** What picking a pace comes to. */
function pickOf(settings: Settings, pace: LobbyPace, timeZone: string): Fields {
  const own = leewayOf(settings);
  const isRoom = pace === "room";
  const changesSeating = isRoom !== (settings.pace === "room");
  const changesConfession = isAllThere(pace) !== isAllThere(settings.pace) || (isRoom && changesSeating);
  const picked: Fields = { pace, rules: changesConfession ? { openConfession: isAllThere(pace) } : {} };
  if (changesSeating) picked.seating = isRoom ? "listed" : "shuffle";
  if (!own) return picked;
  if (!PACES[pace].hasQuietHours) return { ...picked, setAside: own };
  return { ...picked, ...own, quietHours: own.quietHours && { ...own.quietHours, timeZone } };
}

function clocksAt(pace: LobbyPace, timeZone: string): Partial<Settings> {
  const { turnSeconds, dawnSeconds, confessSeconds, missesBeforeBot, hasQuietHours } = PACES[pace];
  const quietHours = hasQuietHours ? { ...USUAL_QUIET_HOURS, timeZone } : null;
  return { turnSeconds, dawnSeconds, confessSeconds, missesBeforeBot, quietHours, reserveSeconds: 0 };
}

/** Dawn and confession follow a new length of turn, and the quiet hours a new zone. */
function clocksAfter({ quietHours }: Settings, { turnSeconds, timeZone }: Fields): Partial<Settings> {
  return {
    ...(turnSeconds !== undefined && { dawnSeconds: turnSeconds, confessSeconds: turnSeconds }),
    ...(timeZone && quietHours && { quietHours: { ...quietHours, timeZone } }),
  };
}

/** A field that is given wins over what another implies. Table options change flag by flag. */
export function withSettings(settings: Settings, { pickPace, ...given }: SettingsChange): Settings {
  const timeZone = given.timeZone ?? given.quietHours?.timeZone ?? settings.quietHours?.timeZone ?? settings.timeZone;
  const picked = pickPace && pickOf(settings, pickPace, timeZone ?? DEFAULT_TIME_ZONE);
  const change = { ...picked, ...given };
  const implied = change.pace ? clocksAt(change.pace, timeZone ?? DEFAULT_TIME_ZONE) : clocksAfter(settings, change);
  const rules = { ...settings.rules, ...picked?.rules, ...given.rules };
  const changed: Settings = { ...settings, ...implied, ...change, timeZone, rules };
  if (changed.pace && changed.turnSeconds !== PACES[changed.pace].turnSeconds) changed.pace = null;
  if (runsOverDays(changed) || (change.pace && !change.setAside)) delete changed.setAside;
  return changed;
}

/** The settings once the table has voted for this pace. The table options and the seating are fixed at the start. */
export function withPace(settings: Settings, { pace, timeZone, turnSeconds = null, ...next }: PaceProposal): Settings {
  if (pace)
    return withSettings(settings, { pickPace: pace, timeZone, rules: settings.rules, seating: settings.seating });
  const { confessSeconds = turnSeconds } = next;
  // Players who are at the table have no use for a night's rest or a day's reserve.
  const leeway = isLivePace(turnSeconds) && { quietHours: null, reserveSeconds: 0 };
  return withSettings(settings, { turnSeconds, confessSeconds, ...leeway });
}

/** Whether this pace would cut a clock to a length that only someone who is at the table can meet. */
export function goesLive(settings: Settings, proposal: PaceProposal): boolean {
  const next = withPace(settings, proposal);
  return (["turnSeconds", "confessSeconds"] as const).some(
    (clock) => isLivePace(next[clock]) && (next[clock] ?? 0) < (settings[clock] ?? Number.POSITIVE_INFINITY),
  );
}

/**
 * What a group's next lobby opens with: the last game's settings, or else the usual pace. It has a moderator only from
 * the moment that one comes, and ghosts only if it is a rematch, which the same few people play.
 */
export function nextSettings(last: Settings | null, { isRematch = false } = {}): Settings {
  if (!last) return withSettings(DEFAULT_SETTINGS, { pickPace: "quick" });
  return { ...last, moderator: false, rules: { ...last.rules, ghosts: isRematch && last.rules.ghosts } };
}
