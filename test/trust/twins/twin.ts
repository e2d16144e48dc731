// Finds a game's twin: changes are tried at random, and each is kept if the viewer may not know of it.
import { randomAction } from "../../../scripts/soak/random-game.ts";
import { askedSeats, isSecretPhase, promptFor } from "../../../src/engine/index.ts";
import { knowledgeOf } from "./script.ts";

function swapAmong(piles, random, first) {
  const isBlack = (card) => card === "night" || card === "conspiracy";
  const places = piles.flatMap((pile) => pile.flatMap((card, index) => (isBlack(card) ? [] : [{ pile, index }])));
  const [a, b] = [random.pick(places.filter(({ pile, index }) => first(pile[index]))), random.pick(places)];
  [a.pile[a.index], b.pile[b.index]] = [b.pile[b.index], a.pile[a.index]];
}

/** Another seat answers a secret phase differently, at another moment, twice, or not at all. */
function changeAnswer({ beats }, states, viewer, random) {
  const place = random.pick(beats.flatMap((_, index) => (isSecretPhase(states[index]) ? [index] : [])));
  const [beat, state] = [beats[place], states[place]];
  const seat = random.pick(askedSeats(state).filter((other) => other !== viewer));
  const former = [...beat.early, ...beat.late].findLast((move) => move.seat === seat);
  const isKept = former && random.below(2) === 0;
  if (random.below(4) > 0) {
    for (const part of ["early", "late"]) beat[part] = beat[part].filter((move) => move.seat !== seat);
  }
  if (random.below(4) === 0) return;
  const moves = random.pick([beat.early, beat.late]);
  const action = isKept ? former.action : randomAction(promptFor(state, seat), random);
  moves.splice(random.below(moves.length + 1), 0, { seat, action });
}

function isKnownAs(script, viewer, known) {
  let step = 0;
  for (const learnt of knowledgeOf(script, viewer)) if (learnt !== known[step++]) return false;
  return step === known.length;
}

export function twinOf(script, states, viewer, random) {
  const known = [...knowledgeOf(script, viewer)];
  // Roles come first, while the ballots still agree.
  const changes = [
    [60, ({ deal }) => swapAmong(deal.rows, random, (tryal) => tryal !== "not-witch")],
    [60, ({ deal }) => swapAmong([...deal.hands, deal.deck], random, (card) => card !== "accusation")],
    [60, (draft) => changeAnswer(draft, states, viewer, random)],
  ];
  let twin = script;
  for (const [tries, change] of changes) {
    for (let tried = 0; tried < tries; tried++) {
      const draft = structuredClone(twin);
      change(draft);
      if (isKnownAs(draft, viewer, known)) twin = draft;
    }
  }
  return twin;
}
