// Checking a list of plays against what their sender can see, and saying what is wrong with one.
import type { Play } from "../../protocol/actions.ts";
import { colourOf } from "../../protocol/cards.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { actionsOf } from "../../protocol/options.ts";
import type { Outlook } from "../../protocol/routes/play.ts";
import type { View } from "../../protocol/view.ts";
import { Objection } from "../objection.ts";
import { nameOf } from "../seat-facts.ts";

/** The plays open after these, or the place of the first that is illegal. It never consults a hidden card. */
export type LookAhead = (plays: Play[]) => Pick<Outlook, "options"> | { index: number };

export function checkAlive(view: View, seat: number): void {
  if (!view.seats[seat]?.alive) throw new Objection((text) => text.dead(nameOf(view, seat)));
}

function checkSeats(view: View, { target, to }: Play): void {
  for (const seat of to === undefined ? [target] : [target, to]) {
    if (seat === view.you?.seat) throw new Objection((text) => text.onYourself);
    checkAlive(view, seat);
  }
  if (target === to) throw new Objection((text) => text.sameTwice);
}

function checkHand({ you }: View, plays: Play[]): void {
  for (const { card } of plays) {
    const held = you?.hand.filter((other) => other === card).length ?? 0;
    const played = plays.filter((play) => play.card === card).length;
    if (played > held) throw new Objection((text) => text.notInHand(card, held, played));
  }
  if (plays.length > LIMITS.playsPerOrder) throw new Objection((text) => text.tooManyPlays);
}

/** A Curse need not name its blue card when there is just one kind to destroy. */
function withPick(view: View, play: Play, earlier: Play[], lookAhead: LookAhead): Play {
  if (play.card !== "curse" || play.pick) return play;
  const outlook = lookAhead(earlier);
  const [only, ...others] = ("options" in outlook ? outlook.options.flatMap(actionsOf) : []).flatMap((action) =>
    action.type === "play" && action.target === play.target && action.pick ? [action.pick] : [],
  );
  if (only && others.length > 0) {
    throw new Objection((text) => text.whichBlue(nameOf(view, play.target), [only, ...others]));
  }
  return only ? { ...play, pick: only } : play;
}

function whyIllegal(view: View, { card, target, pick, as }: Play): Objection {
  const name = nameOf(view, target);
  if (as) return new Objection((text) => text.notWill);
  if (pick) return new Objection((text) => text.noSuchBlue(name, pick));
  return new Objection((text) => (colourOf(card) === "red" ? text.piety(name) : text.nothingToActOn(card, name)));
}

/** The plays, completed. `before` are checked ones that come first. */
export function checkedPlays(view: View, written: Play[], lookAhead: LookAhead, before: Play[] = []): Play[] {
  checkHand(view, [...before, ...written]);
  const plays = [...before];
  for (const play of written) {
    checkSeats(view, play);
    plays.push(withPick(view, play, plays, lookAhead));
  }
  const outlook = plays.length > 0 ? lookAhead(plays) : null;
  const illegal = outlook && "index" in outlook ? plays[outlook.index] : undefined;
  if (illegal) throw whyIllegal(view, illegal);
  return plays.slice(before.length);
}
