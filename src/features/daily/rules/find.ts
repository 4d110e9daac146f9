// Finds a deal whose outcome depends on skill rather than luck.

import { type Random, seeded } from "../../../platform/basics/random.ts";
import { newSecret } from "../../../platform/basics/secret.ts";
import type { Move } from "../../dominoes/rules/index.ts";
import { type Match, positionOf, STRATEGIES, type Strategy, viewOf } from "../../dominoes/rules/index.ts";
import { OWN_SEAT, openingOf, scoreOf, withOwnMove } from "./hand.ts";

/** With only three tries, a deal that `hard` usually loses sometimes gets through. */
const HARD = { tries: 5, leastChoices: 4 };
const RANDOM = { tries: 50, mostNotLost: 15 };

export interface Found {
  secret: string;
  par: number;
}

const anyMove: Strategy = ({ moves }, random) => moves[random(moves.length)] as Move;

export function findDeal(random: Random): Found {
  for (;;) {
    const secret = newSecret(random);
    const par = parOf(openingOf(secret), seeded(random(2 ** 31)));
    if (par !== undefined) return { secret, par };
  }
}

/**
 * The median of the `hard` computer's scores, or undefined if skill does not decide the deal. The cheapest trials run
 * first.
 */
function parOf(opening: Match, random: Random): number | undefined {
  if (playOut(opening, STRATEGIES.easy, random).score >= 0) return undefined;
  for (let tries = 0, notLost = 0; tries < RANDOM.tries; tries++) {
    if (playOut(opening, anyMove, random).score >= 0 && ++notLost > RANDOM.mostNotLost) return undefined;
  }
  const scores = [];
  while (scores.length < HARD.tries) {
    const { score, choices } = playOut(opening, STRATEGIES.hard, random);
    if (score <= 0 || choices < HARD.leastChoices) return undefined;
    scores.push(score);
  }
  return scores.sort((one, other) => one - other)[Math.floor(HARD.tries / 2)];
}

export function playOut(opening: Match, strategy: Strategy, random: Random): { score: number; choices: number } {
  for (let match = opening, choices = 0; ; ) {
    const score = scoreOf(match);
    if (score !== undefined) return { score, choices };
    const view = viewOf(positionOf(match), OWN_SEAT);
    if (view.moves.length > 1) choices += 1;
    match = withOwnMove(match, strategy(view, random));
  }
}
