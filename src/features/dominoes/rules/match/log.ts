// A match is stored as its first position and the moves since. Every later position comes from replaying the moves.

import { applyMove } from "./match.ts";
import type { Move, MovedBy, Position } from "./state.ts";
import type { Tile } from "./tile.ts";

export const KEPT_HANDS = 50;

export type LoggedMove = [tile: Tile, end: number, by: MovedBy, isHinted?: true];

export interface Match {
  /**
   * The first position, with the rule set and the secret. It is the first deal, unless the match was upgraded, restored
   * or very long.
   */
  start: Position;
  moves: LoggedMove[];
}

/** A finished match, and the seat of whoever asks about it. */
export interface OwnMatch {
  match: Match;
  seat: number;
}

/** One move, and the positions on either side of it. */
export interface Step {
  before: Position;
  move: Move;
  by: MovedBy;
  /** Its player had asked for a hint. */
  isHinted: boolean;
  after: Position;
}

/** A match never changes in place, so its latest position can be cached. */
const latest = new WeakMap<Match, Position>();

export function* stepsOf({ start, moves }: Match): Generator<Step> {
  let before = start;
  for (const [tile, end, by, isHinted = false] of moves) {
    const after = applyMove(before, { tile, end }, by);
    yield { before, move: { tile, end }, by, isHinted, after };
    before = after;
  }
}

export function positionOf(match: Match): Position {
  const position = latest.get(match) ?? [...stepsOf(match)].at(-1)?.after ?? match.start;
  latest.set(match, position);
  return position;
}

export function withMove(before: Match, move: Move, by: MovedBy, isHinted = false): Match {
  const position = applyMove(positionOf(before), move, by);
  const logged: LoggedMove = isHinted ? [move.tile, move.end, by, true] : [move.tile, move.end, by];
  const longer: Match = { start: before.start, moves: [...before.moves, logged] };
  const match = position.hand - before.start.hand >= KEPT_HANDS ? withoutFirstHand(longer) : longer;
  latest.set(match, position);
  return match;
}

/** Makes the hand in play the last one. Earlier hands still replay as they did. */
export function withFinalHand(match: Match): Match {
  return { ...match, start: { ...match.start, finalHand: positionOf(match).hand } };
}

function withoutFirstHand(match: Match): Match {
  let played = 0;
  for (const { after } of stepsOf(match)) {
    played += 1;
    if (after.hand > match.start.hand) return { start: after, moves: match.moves.slice(played) };
  }
  return match;
}
