// The order of those who finished one deal.

import type { Person } from "../../../platform/basics/person.ts";
import { sum } from "../../../platform/basics/sum.ts";

export const BOARD_SIZE = 10;
/** A mistake that costs this many points is a red square. */
const BAD_MISTAKE = 10;

/** How well a hand was played. */
export interface Marks {
  /** One square for each choice. */
  squares: string;
  mistakes: number;
}

/** It has its marks once the hand has been reviewed. */
export interface Result extends Partial<Marks> {
  score: number;
}

/** A player who has been forgotten has an empty id and name. */
export type Finisher = Person & Result;
export type Placed = Finisher & { place: number };

export interface Standings {
  /** A deal that was dealt before hands were reviewed lacks this, and goes by the score alone. */
  ranksByPlay?: boolean;
  /** The top finishers, best first. Of equals, whoever got there earlier comes first. */
  best: Finisher[];
  /** How many finished on each result. That gives everyone's place without a list of everyone. */
  tally: { score: number; mistakes?: number; count: number }[];
}

export function marksOf(costs: number[]): Marks {
  const squares = costs.map((cost) => (cost === 0 ? "🟩" : cost < BAD_MISTAKE ? "🟨" : "🟥"));
  return { squares: squares.join(""), mistakes: costs.filter((cost) => cost > 0).length };
}

/**
 * Negative if `one` is the better. A hand that awaits its review counts as having the most mistakes. So a review only
 * ever moves someone up, and nobody who has dropped off the board is needed again.
 */
function compare({ ranksByPlay }: Standings, one: Result, other: Result): number {
  const mistakesIn = ({ mistakes = Number.MAX_SAFE_INTEGER }: Result): number => mistakes;
  const byPlay = Number(other.score > 0) - Number(one.score > 0) || mistakesIn(one) - mistakesIn(other);
  return (ranksByPlay && byPlay) || other.score - one.score;
}

function counted(tally: Standings["tally"], { score, mistakes }: Result, change: number): Standings["tally"] {
  const same = tally.find((one) => one.score === score && one.mistakes === mistakes);
  const count = (same?.count ?? 0) + change;
  return [...tally.filter((one) => one !== same), ...(count > 0 ? [{ score, mistakes, count }] : [])];
}

export function withFinisher<Whole extends Standings>(standings: Whole, finisher: Finisher): Whole {
  const { best, tally } = standings;
  const listed = best.some(({ id }) => id === finisher.id)
    ? best.map((one) => (one.id === finisher.id ? finisher : one))
    : [...best, finisher];
  return {
    ...standings,
    best: listed.sort((one, other) => compare(standings, one, other)).slice(0, BOARD_SIZE),
    tally: counted(tally, finisher, 1),
  };
}

/** Moves someone who has already finished to the place that their marks earn. */
export function withMarks<Whole extends Standings>(standings: Whole, finisher: Finisher & Marks): Whole {
  return withFinisher({ ...standings, tally: counted(standings.tally, { score: finisher.score }, -1) }, finisher);
}

export function playersIn({ tally }: Standings): number {
  return sum(tally.map(({ count }) => count));
}

/** Equal results share a place. */
export function placeOf(standings: Standings, result: Result): { place: number; players: number } {
  const ahead = standings.tally.filter((one) => compare(standings, one, result) < 0);
  return { place: 1 + sum(ahead.map(({ count }) => count)), players: playersIn(standings) };
}

export function placed(standings: Standings): Placed[] {
  return standings.best.map((one) => ({ ...one, place: placeOf(standings, one).place }));
}

/** The first few who share first place, and how many do. */
export function winnersOf(standings: Standings): { winners: Finisher[]; count: number } {
  const isFirst = (one: Result): boolean => placeOf(standings, one).place === 1;
  const count = playersIn({ ...standings, tally: standings.tally.filter(isFirst) });
  return { winners: standings.best.filter(isFirst), count };
}
