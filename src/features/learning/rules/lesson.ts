// One fixed hand of Draw. However the learner plays it, each turn meets the next topic, and the learner wins.

import { seeded } from "../../../platform/basics/random.ts";
import type { Move, Position, SeatView } from "../../dominoes/rules/index.ts";
import { applyMove, isLegal, positionDealt, STRATEGIES, viewOf } from "../../dominoes/rules/index.ts";

export const TOPICS = ["match", "double", "draw", "ends", "out", "count"] as const;

const [LEARNER, COMPUTER] = [0, 1];
/** Found by a search. Any change must keep every line on its topics, which the tests check. */
const DEALT = {
  hands: [
    [3, 7, 14, 16],
    [11, 18, 19, 26],
  ],
  boneyard: [15, 2, 23, 1, 9, 8, 0, 13, 6, 12, 10, 27, 4, 21, 22, 17, 20, 24, 25, 5],
};

export interface Stage {
  view: SeatView;
  /** The learner's moves so far. */
  moves: Move[];
  topic: (typeof TOPICS)[number];
}

/** The computer leads, so that the learner's first move has an end to match. */
function start(): Position {
  const opening = { hand: 1, scores: [0, 0], leader: COMPUTER };
  const ruledOut = DEALT.hands.map((tiles) => tiles.map(() => 0));
  return {
    ...positionDealt({ game: "draw", seats: 2, partners: false }, "lesson", opening),
    ...DEALT,
    dealt: DEALT,
    ruledOut,
  };
}

function withReplies(position: Position): Position {
  if (position.lastHand || position.turn === LEARNER) return position;
  return withReplies(applyMove(position, STRATEGIES.easy(viewOf(position, COMPUTER), seeded(0)), "computer"));
}

/** Gives nothing if the moves are not a line of the lesson. */
export function lessonAfter(moves: Move[]): Stage | undefined {
  const topic = TOPICS[moves.length];
  if (!topic) return undefined;
  let position = withReplies(start());
  for (const move of moves) {
    if (!isLegal(position, move)) return undefined;
    position = withReplies(applyMove(position, move));
  }
  return { view: viewOf(position, LEARNER), moves, topic };
}
