// Weng and Lin's Bayesian rating, in its Plackett-Luce form, with the constants that OpenSkill uses.
// "A Bayesian Approximation Method for Online Ranking", Journal of Machine Learning Research 12 (2011), algorithm 4.

import { sum } from "../../../../platform/basics/sum.ts";

/** A belief about how well someone plays: its mean, and its standard deviation. */
export interface Skill {
  mu: number;
  sigma: number;
}

/** The lowest rank is the best, and equal ranks are a tie. */
export interface RankedSide {
  skills: Skill[];
  rank: number;
}

export const NEW_SKILL: Skill = { mu: 25, sigma: 25 / 3 };
/** How far one performance strays from a side's skill. */
const BETA = 25 / 6;
/** How far a skill may drift between matches, so that an experienced player's rating can still move. */
const TAU = 25 / 300;

const varianceOf = ({ sigma }: Skill): number => sigma ** 2 + TAU ** 2;

/** The figure that players see. Everyone starts at 1,000. */
export function ratingOf({ mu }: Skill): number {
  return Math.round(1000 + 40 * (mu - NEW_SKILL.mu));
}

/** One player's skill after a match. `own` is their side, and one of `sides`. */
export function skillAfter(skill: Skill, own: RankedSide, sides: RankedSide[]): Skill {
  const spread = Math.sqrt(sum(sides.map(({ skills }) => sum(skills.map(varianceOf)) + BETA ** 2)));
  const strength = ({ skills }: RankedSide): number => Math.exp(sum(skills.map(({ mu }) => mu)) / spread);

  // Each place, down to the player's own, is treated as a contest among the sides that are not yet placed.
  let [surprise, information] = [0, 0];
  for (const placed of sides.filter(({ rank }) => rank <= own.rank)) {
    const chance = strength(own) / sum(sides.filter(({ rank }) => rank >= placed.rank).map(strength));
    const ties = sides.filter(({ rank }) => rank === placed.rank).length;
    surprise += (Number(placed === own) - chance) / ties;
    information += (chance * (1 - chance)) / ties;
  }

  const variance = varianceOf(skill);
  const damping = Math.sqrt(sum(own.skills.map(varianceOf))) / spread;
  return {
    mu: skill.mu + (variance / spread) * surprise,
    sigma: Math.sqrt(variance * (1 - (variance / spread ** 2) * damping * information)),
  };
}
