// Turns odds into wishes: whom a bot wants revealed, and whom it wishes well. Every tactic starts from these,
// so both teams play by the same code.
import type { Secrets, Table, TableSeat } from "../protocol/table.ts";
import type { Belief } from "./belief/belief.ts";
import { innocentOdds, type Odds, witchOdds } from "./belief/odds.ts";
import type { Dice } from "./choose.ts";
import type { Style } from "./style.ts";

export interface Player extends TableSeat, Odds {
  seat: number;
  /** How much a reveal here is wanted: 1 for the best suspect, and below 0 where it would do harm. */
  heat: number;
  /** From 1 for a sure friend to -1 for a sure enemy. */
  favour: number;
}

export interface Stance {
  /** Living players as this bot sees them, itself among them. */
  players: Player[];
  /** The same as a townsperson in its seat would see them. */
  cover: Player[];
  me: Player;
  table: Table;
  secrets: Secrets;
  belief: Belief;
  style: Style;
  dice: Dice;
}

const NO_ODDS: Odds = { witch: 0, hit: 0 };
const HOTTEST = 1.5;

export function playerAt(players: Player[], seat: number): Player {
  const player = players.find((each) => each.seat === seat);
  if (!player) throw new Error(`Seat ${seat} has no living player`);
  return player;
}

/** Whom Matchmaker would kill along with `player`. */
export function partnerOf(player: Player, players: Player[]): Player | undefined {
  if (!player.front.includes("matchmaker")) return undefined;
  const partner = players.find((other) => other.seat !== player.seat && other.front.includes("matchmaker"));
  return partner?.ability === "mary-warren" ? undefined : partner;
}

/** The living, as a townsperson in seat `me` who holds these odds would see them. */
export function townView(table: Table, odds: Odds[], me: number, { town }: Style): Player[] {
  const players = table.seats
    .map((shown, seat) => ({ ...shown, ...(odds[seat] ?? NO_ODDS), seat, heat: 0, favour: 0 }))
    .filter((player) => player.alive);
  const promise = (player: Player): number => {
    if (player.seat === me) return 0;
    if (player.hidden > 1) return player.hit;
    const deaths = partnerOf(player, players) ? 2 : 1;
    return player.hit * (player.witch + (1 - player.witch) * town.lastTryal ** deaths);
  };
  const open = players.filter((player) => !player.front.includes("piety"));
  const best = Math.max(...open.map(promise)) || Math.max(...players.map(promise)) || 1;
  for (const player of players) {
    player.heat = Math.min(HOTTEST, (promise(player) / best - town.suspectFloor) / (1 - town.suspectFloor));
    player.favour = 1 - 2 * player.witch;
  }
  return players;
}

/** A witch's real wishes, blended with its cover so that its play stays believable. */
function witchView(cover: Player[], odds: Odds[], { witches }: Style): Player[] {
  const blend = (pretended: number, real: number): number =>
    witches.disguise * pretended + (1 - witches.disguise) * real;
  return cover.map((player) => {
    const { witch, hit } = odds[player.seat] ?? NO_ODDS;
    const asTown = player.hidden === 1 ? witches.finishOff : 0.5;
    const heat = (1 - witch) * asTown - witch * witches.shieldAlly - hit * witches.shieldCard;
    return { ...player, witch, hit, heat: blend(player.heat, heat), favour: blend(player.favour, 2 * witch - 1) };
  });
}

export function stanceOf(belief: Belief, table: Table, secrets: Secrets, style: Style, dice: Dice): Stance {
  const { seat, team } = secrets;
  const cover = townView(table, innocentOdds(belief.worlds, table, seat), seat, style);
  // A townsperson has never touched a Witch card, so being innocent is all that their own row can tell them.
  const players = team === "town" ? cover : witchView(cover, witchOdds(belief.worlds, table, secrets), style);
  return { players, cover, me: playerAt(players, seat), table, secrets, belief, style, dice };
}
