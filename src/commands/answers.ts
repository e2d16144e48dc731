// The mails that answer a reply. They draw on the sender's own view and on public events, and on nothing else.

import type { ApiError } from "../base/errors.ts";
import { castOf } from "../channels/notice.ts";
import type { Action, Confession } from "../protocol/actions.ts";
import type { AnyEvent } from "../protocol/events.ts";
import type { Language } from "../protocol/language.ts";
import type { View } from "../protocol/view.ts";
import { type SharedText, TEXT } from "../text/both.ts";
import { type AnswersText, answers as en } from "../text/en/answers.ts";
import { explain } from "../text/errors.ts";
import { narrate } from "../text/narrate.ts";
import { answers as th } from "../text/th/answers.ts";
import type { Intent } from "./intent/intent.ts";
import { Objection } from "./objection.ts";
import { isPlaying, nameOf } from "./standing.ts";

export type Text = SharedText & { answers: AnswersText };
export type Answer = (text: Text) => { subject: string; lines: string[] };

export const TEXTS: Record<Language, Text> = { en: { ...TEXT.en, answers: en }, th: { ...TEXT.th, answers: th } };

export interface Outcome {
  intent: Intent;
  skipped: string[];
  /** The sender's view afterwards. */
  view: View;
  /** What everyone saw happen. */
  events: AnyEvent[];
  /** Plays that wait for a Night or another player's question to pass. */
  waitingPlays: number;
}

export const refusal =
  (cause: Objection | ApiError): Answer =>
  ({ answers, errors }) => ({
    subject: answers.refusedSubject,
    lines: [answers.refused, cause instanceof Objection ? cause.wording(answers.objections) : explain(errors, cause)],
  });

/** Null for a public move. The words are the same whether or not the answer counts. */
function sealedAnswer(view: View, action: Action | Confession, { answers, names }: Text): string | null {
  switch (action.type) {
    case "character":
      return answers.character(names.character[action.character]);
    case "dawn":
      return answers.dawn(nameOf(view, action.cat));
    case "night":
      return answers.night(
        nameOf(view, action.kill),
        action.protect === undefined ? null : nameOf(view, action.protect),
      );
    case "confess":
    case "confess-free":
    case "pass":
      return answers.confession(action.type !== "pass");
    default:
      return null;
  }
}

function moveLines({ intent: { move }, view, events, waitingPlays }: Outcome, text: Text): string[] {
  if (!move) return [];
  const { answers, story } = text;
  const actions = move.kind === "action" ? [move.action, move.confession ?? []].flat() : [];
  const sealed = actions.flatMap((action) => sealedAnswer(view, action, text) ?? []);
  if (sealed.length > 0) return [...sealed, answers.changeable];

  const played = events.filter(({ type }) => type === "played").length;
  const dropped = move.kind === "plays" ? move.plays.length - played - waitingPlays : 0;
  return [
    ...events.filter(({ type }) => type !== "message").map((event) => narrate(story.narration, event, castOf(view))),
    ...(dropped > 0 ? [answers.dropped(dropped)] : []),
    ...(view.you && isPlaying(view) ? [answers.hand(view.you.hand)] : []),
  ];
}

function orderLines({ intent, view }: Outcome, { answers }: Text): string[] {
  if (intent.order === null) return [];
  if (intent.order === "cancel") return [answers.orderCancelled];
  const order = view.you?.orders.turn;
  if (!order) return [answers.orderDropped];
  const plays = order.plays.map(({ card, target, to }) =>
    answers.play(card, nameOf(view, target), to === undefined ? null : nameOf(view, to)),
  );
  return [answers.order(plays, order.caution)];
}

function roleLines(view: View, { role }: AnswersText): string[] {
  const { you } = view;
  if (!you?.team) return [];
  const allies = you.allies.map((seat) => nameOf(view, seat));
  return [role.cover, role.team(you.team), role.tryals(you.tryals), role.allies(allies)];
}

export const receipt =
  (outcome: Outcome): Answer =>
  (text) => {
    const { intent, view, skipped } = outcome;
    const { answers } = text;
    const lines = [
      ...(intent.role ? roleLines(view, answers) : []),
      ...(intent.veto === null ? [] : [answers.vetoed]),
      ...(intent.back ? [answers.back] : []),
      ...(intent.wake ? [answers.awake] : []),
      ...intent.messages.map((message) => (message.text ? answers.said(message.text) : answers.silent)),
      ...moveLines(outcome, text),
      ...orderLines(outcome, text),
      ...skipped.slice(0, 3).map(answers.skipped),
    ];
    return { subject: answers.subject, lines };
  };
