// The daily deal is one hand of Draw. The player has seat 0, against the `normal` computer, which uses no randomness.

import { seeded } from "../../../platform/basics/random.ts";
import type { Move, Rules } from "../../dominoes/rules/index.ts";
import { type Match, positionDealt, positionOf, STRATEGIES, viewOf, withMove } from "../../dominoes/rules/index.ts";

export const OWN_SEAT = 0;
const RULES: Rules = { game: "draw", seats: 2, partners: false };

/** The match as it stands just before the player's first move. */
export function openingOf(secret: string): Match {
  return withReplies({ start: positionDealt(RULES, secret, { hand: 1, scores: [0, 0], leader: null }), moves: [] });
}

export function withOwnMove(match: Match, move: Move): Match {
  return withReplies(withMove(match, move, "person"));
}

/** Negative if the person lost, and undefined until the hand is over. */
export function scoreOf(match: Match): number | undefined {
  const { lastHand } = positionOf(match);
  if (!lastHand) return undefined;
  return lastHand.winner === OWN_SEAT ? lastHand.points : 0 - lastHand.points;
}

function withReplies(match: Match): Match {
  const position = positionOf(match);
  if (position.lastHand || position.turn === OWN_SEAT) return match;
  return withReplies(withMove(match, STRATEGIES.normal(viewOf(position, position.turn), seeded(0)), "computer"));
}
