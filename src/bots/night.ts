// Dawn and Night: the Black Cat, the kill and the gavel.
import type { Action } from "../protocol/actions.ts";
import { publicOdds } from "./belief/odds.ts";
import { anyOf, drawnFrom, sum } from "./choose.ts";
import { type Player, partnerOf, type Stance, townView } from "./stance.ts";

/** How well a player can dodge the kill. */
function exposure(player: Player): number {
  if (player.front.includes("asylum")) return 0;
  if (player.ability === "william-phips" && player.usesLeft) return 0.1;
  return player.hidden === 1 ? 1.5 : 1;
}

/** How much the witches gain by a player's death, if that player is of the town. */
function prize(player: Player, players: Player[]): number {
  const partner = partnerOf(player, players);
  const withPartner = partner ? 3 * (1 - partner.witch) : 1;
  return exposure(player) * withPartner * (1 + player.hand / 8);
}

/** The players as a spectator sees them, which is how the witches judge whom the town trusts. */
function asSeenByAll({ belief, table, style }: Stance): Player[] {
  return townView(table, publicOdds(belief.worlds, table), -1, style);
}

/** Killing a suspect would do the town's work, so the trusted are the likelier victims. */
const trustIn = (seen: Player[], seat: number): number => 1.05 - (seen.find((p) => p.seat === seat)?.witch ?? 0);

/** How tempting each seat is to the witches, for one who sees the table as `players`. */
function temptation(stance: Stance, players: Player[]): (seat: number) => number {
  const seen = asSeenByAll(stance);
  return (seat) => {
    const player = players.find((each) => each.seat === seat);
    return player ? (1 - player.witch) * (prize(player, players) * trustIn(seen, seat)) ** 2 : 0;
  };
}

/** The chance that the witches have picked this seat, as a townsperson in it would reckon. */
export function riskTonight(stance: Stance): number {
  const tempts = temptation(stance, stance.cover);
  const own = tempts(stance.me.seat);
  return own && own / sum(stance.cover.map(({ seat }) => tempts(seat)));
}

/** The pick that most allies have made, if any has. A split vote would be settled by lot. */
function alliesPick({ secrets, dice }: Stance, among: number[]): number | undefined {
  const picks = secrets.picks.flatMap(({ seat, action }) => {
    if (seat === secrets.seat) return [];
    if (action.type === "dawn") return [action.cat];
    return action.type === "night" ? [action.kill] : [];
  });
  const votes = (seat: number): number => picks.filter((pick) => pick === seat).length;
  const most = Math.max(1, ...among.map(votes));
  return anyOf(
    among.filter((seat) => votes(seat) === most),
    dice,
  );
}

export function dawnAction(stance: Stance, seats: number[]): Action | undefined {
  const { players, style, dice } = stance;
  const appeal = (seat: number): number => {
    const player = players.find((each) => each.seat === seat);
    // Now and then the Cat goes to a witch, or it would clear whoever has it. On Mary Warren it is free cover.
    if (player?.ability === "mary-warren") return player.witch === 1 ? 4 : 0.1;
    return player?.witch === 1 ? style.witches.catOnAlly : 1;
  };
  const cat = alliesPick(stance, seats) ?? drawnFrom(seats, appeal, dice);
  return cat === undefined ? undefined : { type: "dawn", cat };
}

export function nightAction(stance: Stance, kills: number[], protects: number[] | undefined): Action | undefined {
  const { players, cover, secrets, belief, dice } = stance;
  const isWitch = secrets.team === "witches";
  const tempts = temptation(stance, players);
  // The Constable cannot take the gavel, and the gavel goes with them.
  const asVictim = (seat: number): number => tempts(seat) * (seat === belief.constable ? 4 : 1);
  // A townsperson's pick counts for nothing, and is shown at the end as its guess.
  const asGuess = (seat: number): number => cover.find((player) => player.seat === seat)?.witch ?? 0;
  const townspeople = kills.filter((seat) => players.some((player) => player.seat === seat && player.witch < 1));
  const victims = isWitch && townspeople.length > 0 ? townspeople : kills;
  const kill = alliesPick(stance, kills) ?? drawnFrom(victims, isWitch ? asVictim : asGuess, dice);
  if (kill === undefined) return undefined;
  if (!protects) return { type: "night", kill };

  // A witch with the gavel gives it where a townsperson might, but never to the victim.
  const likelyVictim = temptation(stance, cover);
  const spared = isWitch && protects.length > 1 ? protects.filter((seat) => seat !== kill) : protects;
  const protect = drawnFrom(spared, (seat) => likelyVictim(seat) ** 2, dice);
  return protect === undefined ? undefined : { type: "night", kill, protect };
}
