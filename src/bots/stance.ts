// Turns odds into wishes: whom a bot wants revealed, and whom it wishes well. Every tactic starts from these,
// so both teams play by the same code.
import { abilityNamed } from "../engine/index.ts";
import type { Card } from "../protocol/cards.ts";
import type { Secrets, Table, TableSeat } from "../protocol/table.ts";
import { type Odds, oddsOver, publicOdds } from "../record/belief/odds.ts";
import { isWitchIn } from "../record/belief/worlds.ts";
import type { Dice } from "./choose.ts";
import { type Mind, ownBelief, sharedBelief } from "./mind.ts";
import { type Style, styleAt } from "./style.ts";

/** What a bot makes of one living seat. */
export interface Assessment extends Odds {
  seat: number;
  shown: TableSeat;
  /** How much a reveal here is wanted: 1 for the best suspect, and below 0 where it would do harm. */
  heat: number;
  /** From 1 for a sure friend to -1 for a sure enemy. */
  favour: number;
}

export interface Stance {
  /** The living as this bot sees them, itself among them. */
  players: Assessment[];
  /** The same as a townsperson in its seat would see them. */
  cover: Assessment[];
  me: Assessment;
  table: Table;
  secrets: Secrets;
  mind: Mind;
  style: Style;
  dice: Dice;
}

const NO_ODDS: Odds = { witch: 0, hit: 0 };
const HOTTEST = 1.5;

export function assessmentOf(players: Assessment[], seat: number): Assessment {
  const player = players.find((each) => each.seat === seat);
  if (!player) throw new Error(`Seat ${seat} has no living player`);
  return player;
}

export const isImmune = ({ shown }: Assessment, card: Card): boolean =>
  abilityNamed(shown.ability).immuneTo?.includes(card) ?? false;

/** Whom Matchmaker would kill along with `player`. */
export function partnerOf(player: Assessment, players: Assessment[]): Assessment | undefined {
  if (!player.shown.front.includes("matchmaker")) return undefined;
  const partner = players.find((other) => other.seat !== player.seat && other.shown.front.includes("matchmaker"));
  return partner && isImmune(partner, "matchmaker") ? undefined : partner;
}

/** The living, as a townsperson in seat `me` who holds these odds would see them. */
function townView(table: Table, odds: Odds[], me: number | null): Assessment[] {
  const { town } = styleAt(table);
  const players = table.seats
    .map((shown, seat) => {
      const { witch, hit } = odds[seat] ?? NO_ODDS;
      return { seat, shown, witch, hit, heat: 0, favour: 1 - 2 * witch };
    })
    .filter(({ shown }) => shown.alive);
  const promise = (player: Assessment): number => {
    if (player.seat === me) return 0;
    if (player.shown.hidden > 1) return player.hit;
    const deaths = partnerOf(player, players) ? 2 : 1;
    return player.hit * (player.witch + (1 - player.witch) * town.lastTryal ** deaths);
  };
  const open = players.filter(({ shown }) => !shown.front.includes("piety"));
  const best = Math.max(0, ...open.map(promise)) || Math.max(0, ...players.map(promise)) || 1;
  for (const player of players) {
    player.heat = Math.min(HOTTEST, (promise(player) / best - town.suspectFloor) / (1 - town.suspectFloor));
  }
  return players;
}

/** The living as a spectator sees them. */
export const publicView = (mind: Mind, table: Table): Assessment[] =>
  townView(table, publicOdds(sharedBelief(mind, table)), null);

/** The living as a townsperson in this seat would see them. No secret of a witch enters it, so all talk starts here. */
export function coverView(mind: Mind, table: Table): Assessment[] {
  const belief = sharedBelief(mind, table);
  const { caughtLying } = styleAt(table);
  const odds = oddsOver(belief, (world) => {
    if (isWitchIn(world, mind.seat)) return 0;
    return world.witches & mind.knowledge.liars ? world.weight * caughtLying : world.weight;
  });
  return townView(table, odds ?? publicOdds(belief), mind.seat);
}

/** A witch's real wishes, blended with its cover so that its play stays believable. */
function witchView(cover: Assessment[], odds: Odds[], secrets: Secrets, { witches }: Style): Assessment[] {
  const blend = (pretended: number, real: number): number =>
    witches.disguise * pretended + (1 - witches.disguise) * real;
  return cover.map(({ seat, shown, heat: coverHeat, favour }) => {
    const { hit, witch: chance } = odds[seat] ?? NO_ODDS;
    const witch = seat === secrets.seat || secrets.allies.includes(seat) ? 1 : chance;
    const asTown = shown.hidden === 1 ? witches.finishOff : witches.wearDown;
    const heat = (1 - witch) * asTown - witch * witches.shieldAlly - hit * witches.shieldCard;
    return { seat, shown, witch, hit, heat: blend(coverHeat, heat), favour: blend(favour, 2 * witch - 1) };
  });
}

export function stanceOf(mind: Mind, table: Table, secrets: Secrets, dice: Dice): Stance {
  const style = styleAt(table);
  const cover = coverView(mind, table);
  const ownOdds = (): Odds[] => publicOdds(ownBelief(mind, table));
  let players = cover;
  if (secrets.team === "witches") players = witchView(cover, ownOdds(), secrets, style);
  // Being innocent is all that a townsperson's own row can tell them, so only a peek adds to the cover.
  else if (secrets.peeks.length > 0) players = townView(table, ownOdds(), secrets.seat);
  return { players, cover, me: assessmentOf(players, secrets.seat), table, secrets, mind, style, dice };
}
