// Dawn and Night: the Black Cat, the kill and the gavel.
import { abilityNamed } from "../engine/index.ts";
import type { Action } from "../protocol/actions.ts";
import { anyOf, drawnFrom, happens, sum } from "./choose.ts";
import { type Assessment, assessmentOf, isImmune, partnerOf, publicView, type Stance } from "./stance.ts";

const confessesFree = ({ shown }: Assessment): boolean =>
  abilityNamed(shown.ability).limited?.action === "confess-free" && shown.usesLeft !== 0;

/** How much the witches gain by picking a player who is of the town. */
function prize({ style }: Stance, player: Assessment, players: Assessment[]): number {
  const { front, hidden, hand } = player.shown;
  if (front.includes("asylum")) return 0;
  const exposure = confessesFree(player) ? 0.1 : (hidden === 1 ? 1.5 : 1) * style.frailty ** (-hidden / 2);
  const partner = partnerOf(player, players);
  return exposure * (partner ? 3 * (1 - partner.witch) : 1) * (1 + hand / 8);
}

/** How tempting each of `players` would be as a townsperson. Killing a suspect does the town's work, so the trusted are. */
function temptation(stance: Stance, players: Assessment[]): (player: Assessment) => number {
  const seen = publicView(stance.mind, stance.table);
  return (player) => (prize(stance, player, players) * (1.05 - assessmentOf(seen, player.seat).witch)) ** 2;
}

/** Whether a townsperson who sees the table as `players` would pay a Tryal to be safe tonight. */
function paysForSafety(stance: Stance, players: Assessment[]): (player: Assessment) => boolean {
  const { confessNearlyOut, confessFrom } = stance.style.town;
  const tempts = temptation(stance, players);
  const total = sum(players.map((player) => (1 - player.witch) * tempts(player)));
  return (player) => {
    const { hidden, ghost } = player.shown;
    const risk = tempts(player) / (total + player.witch * tempts(player));
    return !ghost && hidden > 1 && risk >= (hidden === 2 ? confessNearlyOut : confessFrom);
  };
}

export const wouldPayForSafety = (stance: Stance): boolean =>
  paysForSafety(stance, stance.cover)(assessmentOf(stance.cover, stance.me.seat));

/** The pick last named among the witches, or else the one that most allies have made. A split vote would be settled by lot. */
function alliesPick({ secrets, dice }: Stance, among: number[], named: number | undefined): number | undefined {
  if (secrets.team === "witches" && named !== undefined && among.includes(named)) return named;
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

export function dawnAction(stance: Stance, seats: number[], named: number | undefined): Action | undefined {
  const { players, style, dice } = stance;
  const appeal = (seat: number): number => {
    const player = assessmentOf(players, seat);
    // The Cat goes to a witch too, or it would clear whoever has it. Where it does nothing, it is free cover.
    if (isImmune(player, "black-cat")) return player.witch === 1 ? 4 : 0.1;
    return player.witch === 1 ? style.witches.catOnAlly : 1;
  };
  const cat = alliesPick(stance, seats, named) ?? drawnFrom(seats, appeal, dice);
  return cat === undefined ? undefined : { type: "dawn", cat };
}

/** The town trusts whom the witches came for. That is worth a kill to a Witch card's holder who can survive it. */
function picksItself({ me, secrets, style, dice }: Stance): boolean {
  const canPay = secrets.tryals.length > 2 && secrets.tryals.some((tryal) => tryal !== "witch");
  const isSafe = me.shown.front.includes("asylum") || confessesFree(me) || canPay;
  return isSafe && secrets.tryals.includes("witch") && happens(dice, style.witches.picksItself);
}

/** The trusted expect the kill and confess, so a witch goes by what a death gains and who will not dodge it. */
function victimOf(stance: Stance, kills: number[]): number | undefined {
  const { players, mind, table, style, dice } = stance;
  const seen = publicView(mind, table);
  const pays = paysForSafety(stance, seen);
  const appeal = (seat: number): number => {
    const player = assessmentOf(players, seat);
    const dodge = pays(assessmentOf(seen, seat)) ? style.witches.victimConfesses : 1;
    // The Constable cannot take the gavel, and the gavel goes with them.
    return (
      (1 - player.witch) * prize(stance, player, players) ** 2 * dodge * (seat === mind.knowledge.constable ? 4 : 1)
    );
  };
  const townspeople = kills.filter((seat) => assessmentOf(players, seat).witch < 1);
  return drawnFrom(townspeople.length > 0 ? townspeople : kills, appeal, dice);
}

function ownPick(stance: Stance, kills: number[], ownsSeat: boolean): number | undefined {
  const { me, cover, secrets, dice } = stance;
  // A townsperson's pick counts for nothing, and is shown at the end as its guess.
  if (secrets.team === "town") return drawnFrom(kills, (seat) => assessmentOf(cover, seat).witch, dice);
  return ownsSeat && picksItself(stance) ? me.seat : victimOf(stance, kills);
}

export function nightAction(
  stance: Stance,
  { kill: kills, protect: protects }: { kill: number[]; protect?: number[] | undefined },
  named: number | undefined,
  ownsSeat: boolean,
): Action | undefined {
  const { cover, secrets, dice } = stance;
  const kill = alliesPick(stance, kills, named) ?? ownPick(stance, kills, ownsSeat);
  if (kill === undefined) return undefined;
  if (!protects) return { type: "night", kill };

  // A witch with the gavel gives it where a townsperson might, but never to the victim.
  const tempts = temptation(stance, cover);
  const danger = (player: Assessment): number => ((1 - player.witch) * tempts(player)) ** 2;
  const spared =
    secrets.team === "witches" && protects.length > 1 ? protects.filter((seat) => seat !== kill) : protects;
  const protect = drawnFrom(spared, (seat) => danger(assessmentOf(cover, seat)), dice);
  return protect === undefined ? undefined : { type: "night", kill, protect };
}
