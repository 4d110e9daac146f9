// What moves are worth, by playing each out on the same guessed deals.

import type { Random } from "../../../platform/basics/random.ts";
import { sum } from "../../../platform/basics/sum.ts";
import type { Move, SeatView } from "../../dominoes/rules/index.ts";
import { guesser, Playout, playedOut, sideOf, targetOf } from "../../dominoes/rules/index.ts";

/** How one playout ended, or the means of many. */
export interface Outlook {
  gain: number;
  handsWon: number;
  matchesWon: number;
  matchesLost: number;
}

interface Trial {
  move: Move;
  endings: Outlook[];
}

/** How many points the mover's side lacks of the target, and how many its nearest rival does. */
export function pointsToGo({ rules, turn, scores }: SeatView): { own: number; rival: number } {
  const [side, target] = [sideOf(rules, turn), targetOf(rules)];
  return { own: target - (scores[side] as number), rival: target - Math.max(...scores.toSpliced(side, 1)) };
}

/**
 * The gain is what the mover's side scored by the hand's end, less what its best rival did. Points past the target
 * are worth nothing, so every won match gains the same and nothing gains more. Likewise for a lost one.
 */
function endingOf(view: SeatView, { scores, handWinner }: Playout): Outlook {
  const [side, target, toGo] = [sideOf(view.rules, view.turn), targetOf(view.rules), pointsToGo(view)];
  const winner = scores.findIndex((score) => score >= target);
  if (winner === side) return { gain: toGo.own, handsWon: 1, matchesWon: 1, matchesLost: 0 };
  if (winner >= 0) return { gain: -toGo.rival, handsWon: 0, matchesWon: 0, matchesLost: 1 };
  const gained = scores.map((score, at) => score - (view.scores[at] as number));
  const gain = Math.max(-toGo.rival, (gained[side] as number) - Math.max(...gained.toSpliced(side, 1)));
  return { gain, handsWon: handWinner === side ? 1 : 0, matchesWon: 0, matchesLost: 0 };
}

function trialsOf(view: SeatView, moves: Move[], deals: number, random: Random): Trial[] {
  const trials = moves.map((move): Trial => ({ move, endings: [] }));
  const guess = guesser(view, random);
  const position = new Playout(view);
  for (let deal = 0; deal < deals; deal++) {
    const guessed = guess();
    for (const { move, endings } of trials) endings.push(endingOf(view, playedOut(position.begin(guessed), move)));
  }
  return trials;
}

function outlookOf({ endings }: Trial): Outlook {
  const mean = (figure: keyof Outlook): number => sum(endings.map((ending) => ending[figure])) / endings.length;
  return {
    gain: mean("gain"),
    handsWon: mean("handsWon"),
    matchesWon: mean("matchesWon"),
    matchesLost: mean("matchesLost"),
  };
}

/** How much more a move gains than the played one, deal by deal. */
export interface Lead {
  move: Move;
  mean: number;
  /** The mean's standard error. */
  error: number;
  better: Outlook;
  played: Outlook;
}

function leadOf(one: Trial, other: Trial): Lead {
  const leads = one.endings.map(({ gain }, deal) => gain - (other.endings[deal] as Outlook).gain);
  const mean = sum(leads) / leads.length;
  const variance = sum(leads.map((lead) => (lead - mean) ** 2)) / (leads.length - 1);
  const error = Math.sqrt(variance / leads.length);
  return { move: one.move, mean, error, better: outlookOf(one), played: outlookOf(other) };
}

/**
 * The move that gains most over the played one. A move that wins fewer matches is left out, whatever points it gains.
 */
export function bestLead(
  view: SeatView,
  played: Move,
  others: Move[],
  deals: number,
  random: Random,
): Lead | undefined {
  const [own, ...rest] = trialsOf(view, [played, ...others], deals, random) as [Trial, ...Trial[]];
  const netWins = ({ endings }: Trial): number => sum(endings.map((one) => one.matchesWon - one.matchesLost));
  return rest
    .filter((trial) => netWins(trial) >= netWins(own))
    .map((trial) => leadOf(trial, own))
    .sort((one, other) => other.mean - one.mean)[0];
}
