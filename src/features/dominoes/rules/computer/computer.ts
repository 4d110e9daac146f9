import type { Random } from "../../../../platform/basics/random.ts";
import { ruleSetOf, sideOf, targetOf } from "../match/rules.ts";
import type { SeatView } from "../match/seat-view.ts";
import type { Move } from "../match/state.ts";
import { dominoOf } from "../match/tile.ts";
import { byWeight } from "../set/domino.ts";
import { guesser, knownHands } from "./guess.ts";
import { habitScore, playedOut } from "./habits.ts";
import { Playout } from "./playout.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Picks one of `view.moves`. */
export type Strategy = (view: SeatView, random: Random) => Move;

const DEALS = 200;
/** A lead this large wins about three matches in four. It is in pips, or in hands if every hand scores the same. */
const STRONG_LEAD = { pips: 70, hands: 2 };

function best(moves: Move[], worth: (move: Move, at: number) => number): Move {
  const worths = moves.map(worth);
  return moves[worths.indexOf(Math.max(...worths))] as Move;
}

const heaviest: Strategy = ({ moves }) =>
  moves.reduce((top, move) => (byWeight(dominoOf(move.tile), dominoOf(top.tile)) > 0 ? move : top));

const byHabit: Strategy = (view) => {
  const position = new Playout(view).begin({ hands: knownHands(view), boneyard: [] });
  return best(view.moves, ({ tile, end }) => habitScore(position, tile, end));
};

/** How well the match stands for `side`, from -1 for lost to 1 for won. */
function outlook({ scores, rules }: Playout, side: number): number {
  const own = scores[side] as number;
  const rival = Math.max(...scores.with(side, 0));
  if (Math.max(own, rival) >= targetOf(rules)) return own > rival ? 1 : -1;
  const { handScoring } = ruleSetOf(rules);
  const strongLead = "points" in handScoring ? STRONG_LEAD.hands * handScoring.points : STRONG_LEAD.pips;
  return Math.tanh((own - rival) / (2 * strongLead));
}

/** Tries every move on the same guessed deals, and plays each one out by the rules of thumb in `habits.ts`. */
const sampler: Strategy = (view, random) => {
  const { moves } = view;
  const totals = moves.map(() => 0);
  const guess = guesser(view, random);
  const position = new Playout(view);
  for (let deal = 0; deal < DEALS && moves.length > 1; deal++) {
    const guessed = guess();
    for (const [at, move] of moves.entries()) {
      playedOut(position.begin(guessed), move);
      totals[at] = (totals[at] as number) + outlook(position, sideOf(view.rules, view.turn));
    }
  }
  return best(moves, (_, at) => totals[at] as number);
};

export const STRATEGIES: Record<Level, Strategy> = { easy: heaviest, normal: byHabit, hard: sampler };
