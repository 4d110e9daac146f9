// A finished match as pictures to step through, with every tile face up.

import type { HandResult, Position, Tile } from "../../dominoes/rules/index.ts";
import { type Match, positionOf, type SeatView, stepsOf, viewOf } from "../../dominoes/rules/index.ts";

export interface ReplayFrame {
  hand: number;
  /** The place in the log of the move that comes next. A hand's end has none. */
  step: number | null;
  position: SeatView;
  faceUp: Tile[][];
  ended?: HandResult;
}

/** Makes one still before each move, and one at the end of each hand. */
export function replayFramesOf(match: Match, seat: number): ReplayFrame[] {
  const still = (position: Position, step: number | null, ended?: HandResult): ReplayFrame => ({
    hand: (ended ?? position).hand,
    step,
    position: viewOf(position, seat),
    faceUp: position.hands,
    ended,
  });
  const stills = [...stepsOf(match)].flatMap(({ before, after }, step) =>
    after.lastHand?.hand === before.hand
      ? [still(before, step), still(after, null, after.lastHand)]
      : [still(before, step)],
  );
  // A forfeit stops a match in mid-hand.
  return stills.at(-1)?.ended ? stills : [...stills, still(positionOf(match), null)];
}
