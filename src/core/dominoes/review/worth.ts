// What moves are worth, by playing each out on the same guessed deals.

import type { Random } from "../../random.ts";
import { sum } from "../../sum.ts";
import { guesser } from "../computer/guess.ts";
import { playedOut } from "../computer/habits.ts";
import { Playout } from "../computer/playout.ts";
import { sideOf, targetOf } from "../match/rules.ts";
import type { SeatView } from "../match/seat-view.ts";
import type { Move } from "../match/state.ts";

interface Trial {
  move: Move;
  /** For each deal, what the mover's side gained by the hand's end, less what its best rival did. */
  gains: number[];
  /** The deals in which that side won the match, less those in which it lost it. */
  netWins: number;
}

function trialsOf(view: SeatView, moves: Move[], deals: number, random: Random): Trial[] {
  const [side, target] = [sideOf(view.rules, view.turn), targetOf(view.rules)];
  const trials = moves.map((move): Trial => ({ move, gains: [], netWins: 0 }));
  const guess = guesser(view, random);
  const position = new Playout(view);
  for (let deal = 0; deal < deals; deal++) {
    const guessed = guess();
    for (const trial of trials) {
      const { scores } = playedOut(position.begin(guessed), trial.move);
      const gained = scores.map((score, at) => score - (view.scores[at] as number));
      trial.gains.push((gained[side] as number) - Math.max(...gained.toSpliced(side, 1)));
      const winner = scores.findIndex((score) => score >= target);
      if (winner >= 0) trial.netWins += winner === side ? 1 : -1;
    }
  }
  return trials;
}

/** How much more a move gains than the played one, deal by deal. */
export interface Lead {
  move: Move;
  mean: number;
  /** The mean's standard error. */
  error: number;
}

function leadOf(one: Trial, other: Trial): Lead {
  const leads = one.gains.map((gain, deal) => gain - (other.gains[deal] as number));
  const mean = sum(leads) / leads.length;
  const variance = sum(leads.map((lead) => (lead - mean) ** 2)) / (leads.length - 1);
  return { move: one.move, mean, error: Math.sqrt(variance / leads.length) };
}

/** Near the target, more points are no use if they come with fewer matches won, so such a move is left out. */
export function bestLead(
  view: SeatView,
  played: Move,
  others: Move[],
  deals: number,
  random: Random,
): Lead | undefined {
  const [own, ...rest] = trialsOf(view, [played, ...others], deals, random) as [Trial, ...Trial[]];
  return rest
    .filter(({ netWins }) => netWins >= own.netWins)
    .map((trial) => leadOf(trial, own))
    .sort((one, other) => other.mean - one.mean)[0];
}
