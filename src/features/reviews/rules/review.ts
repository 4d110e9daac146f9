// The computer's opinion of one seat's choices in a match.

import { seeded } from "../../../platform/basics/random.ts";
import type { Move } from "../../dominoes/rules/index.ts";
import {
  layoutAfter,
  type Match,
  outcomeOf,
  playPoints,
  ruleSetOf,
  type SeatView,
  stepsOf,
  viewOf,
} from "../../dominoes/rules/index.ts";
import { factFor, type Reason, reasonInPlayouts } from "./reasons.ts";
import { bestLead, type Lead, pointsToGo } from "./worth.ts";

/** In a longer match, only this many of the last choices are judged, to limit a review's work. */
export const JUDGED_CHOICES = 100;
/** All of a choice's moves are tried on a few deals, and then the likely better one and the played one on many more. */
export const DEALS = { toPick: 500, toJudge: 2000 };
export const STANDARD_ERRORS = 3;
/** The least loss that matters: in pips, in hands where each scores the same, or in matches. */
const MARGIN = { pips: 3, hands: 0.07, matches: 0.07 };

export interface Review {
  /** How many choices were judged. */
  choices: number;
  /** Worst first. */
  mistakes: Mistake[];
  /** The match had earlier moves, which were not judged. */
  isPartial: boolean;
}

export interface Mistake {
  /** The move's index in the match's moves. */
  step: number;
  played: Move;
  better: Move;
  /** The mean points lost. */
  cost: number;
  reason: Reason;
}

interface Choice {
  step: number;
  view: SeatView;
  played: Move;
}

export function reviewOf(match: Match, seat: number): Review {
  const choices = choicesOf(match, seat);
  const judged = choices.slice(-JUDGED_CHOICES);
  const isFromFirstDeal = match.start.hand === 1 && match.start.layout === null;
  return {
    choices: judged.length,
    mistakes: judged.flatMap((choice) => mistakeIn(choice) ?? []).sort((one, other) => other.cost - one.cost),
    isPartial: judged.length < choices.length || !isFromFirstDeal,
  };
}

/** What each judged choice cost, in the order of play. One that was no mistake cost 0. */
export function costsOf(match: Match, seat: number, { mistakes }: Pick<Review, "mistakes">): number[] {
  const judged = choicesOf(match, seat).slice(-JUDGED_CHOICES);
  return judged.map(({ step }) => mistakes.find((one) => one.step === step)?.cost ?? 0);
}

/**
 * The least loss that counts as a mistake. It shrinks near the target: at 99 all, only two points lie between winning
 * and losing the match.
 */
export function marginOf(view: SeatView): number {
  const [{ handScoring }, { own, rival }] = [ruleSetOf(view.rules), pointsToGo(view)];
  const usual = "points" in handScoring ? MARGIN.hands * handScoring.points : MARGIN.pips;
  return Math.min(usual, MARGIN.matches * (own + rival));
}

/** A lead must exceed the margin by a standard error, or a second sample would often fall short of the margin. */
function isSignificant({ mean, error }: Lead, view: SeatView): boolean {
  return mean >= Math.max(marginOf(view) + error, STANDARD_ERRORS * error);
}

function choicesOf(match: Match, seat: number): Choice[] {
  return [...stepsOf(match)].flatMap(({ before, move, by, isHinted }, step) => {
    if (before.turn !== seat || by !== "person" || isHinted) return [];
    const view = viewOf(before, seat);
    return isChoice(view) ? [{ step, view, played: move }] : [];
  });
}

/** The last tile goes out on whichever end it is played, so it is a choice only if the ends score differently. */
function isChoice(view: SeatView): boolean {
  if (view.tiles.length > 1) return view.moves.length > 1;
  return new Set(view.moves.map((move) => playPoints(layoutAfter(view, move), view.rules))).size > 1;
}

function mistakeIn({ step, view, played }: Choice): Mistake | undefined {
  // The seed uses nothing hidden from the player, so the same visible position always gets the same verdict.
  const random = seeded(1000 * view.hand + view.happenings.length);
  const others = view.moves.filter((move) => outcomeOf(view, move) !== outcomeOf(view, played));
  const picked = bestLead(view, played, others, DEALS.toPick, random);
  if (!picked || picked.mean < marginOf(view)) return undefined;
  // The deals on which a move came out best overrate it, so judge it on fresh deals.
  const lead = bestLead(view, played, [picked.move], DEALS.toJudge, random);
  if (!lead || !isSignificant(lead, view)) return undefined;
  const reason = factFor(view, played, lead.move) ?? reasonInPlayouts(lead.better, lead.played);
  return { step, played, better: lead.move, cost: lead.mean, reason };
}
