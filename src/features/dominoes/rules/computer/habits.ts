// An experienced player's rules of thumb: shed doubles and weight, keep your own suits open, play to what the next
// player lacks, and set up a bonus.

import { ruleSetOf } from "../match/rules.ts";
import { finishBonus } from "../match/scoring.ts";
import type { Move } from "../match/state.ts";
import type { Tile, TileSet } from "../match/tile.ts";
import { suit } from "../match/tile.ts";
import { isWithin, lowestIn, MINOR, sizeOf, WEIGHT, without, withoutLowest } from "./bits.ts";
import type { Playout } from "./playout.ts";

// What each habit is worth, in pips of weight shed.
const WORTH = { double: 6, ownTile: 3, ownEnd: 4, lackedEnd: 5, blocked: 10, point: 1.5, bonus: 12 };

/** The pips that end `at` would show, once `tile` is played on `end`. */
function showingAfter(ends: number[], tile: Tile, end: number, at: number): number {
  const weight = WEIGHT[tile] as number;
  if (ends.length === 0) {
    const minor = MINOR[tile] as number;
    return at === 0 ? minor : weight - minor;
  }
  const showing = ends[at] as number;
  return at === end ? weight - showing : showing;
}

/** Whether all the others are known to lack every tile that would fit. */
function makesAllPass({ lacks, turn }: Playout, fitting: TileSet): boolean {
  return lacks.every((lacked, seat) => seat === turn || isWithin(fitting, lacked));
}

/** Whether the one tile kept would go out with a bonus, on the ends that this move leaves. */
function readiesFinish({ ends, rules }: Playout, tile: Tile, end: number, kept: TileSet): boolean {
  if (withoutLowest(kept) !== 0) return false;
  const left = ends.map((_, at) => showingAfter(ends, tile, end, at));
  return finishBonus(ruleSetOf(rules), lowestIn(kept), left) !== undefined;
}

/** How good a move is by the rules of thumb. It looks only at the mover's own hand. */
export function habitScore(position: Playout, tile: Tile, end: number): number {
  const { ends, turn, rules } = position;
  const weight = WEIGHT[tile] as number;
  const kept = without(position.hands[turn] as TileSet, tile);
  const nextLacks = position.lacks[(turn + 1) % rules.seats] as TileSet;

  let score = weight + WORTH.point * position.pointsFor(tile, end);
  if (weight === 2 * (MINOR[tile] as number)) score += WORTH.double;
  let fitting = 0;
  // The first tile opens two ends.
  for (let at = 0; at < (ends.length || 2); at++) {
    const fitsHere = suit(showingAfter(ends, tile, end, at));
    fitting |= fitsHere;
    if (kept & fitsHere) score += WORTH.ownEnd;
    if (isWithin(fitsHere, nextLacks)) score += WORTH.lackedEnd;
  }
  if (isWithin(fitting, nextLacks)) score += WORTH.blocked;
  if (kept & fitting) {
    if (position.roundOfPassesBonus && makesAllPass(position, fitting)) score += WORTH.bonus;
    if (position.hasFinishBonuses && readiesFinish(position, tile, end, kept)) score += WORTH.bonus;
  }
  return score + WORTH.ownTile * sizeOf(kept & fitting);
}

/** The best move by the rules of thumb. At least one tile must be on the table. */
function habitMove(position: Playout): Move {
  const best: Move = { tile: -1, end: 0 };
  let bestScore = Number.NEGATIVE_INFINITY;
  const hand = position.hands[position.turn] as TileSet;
  for (let end = 0; end < position.ends.length; end++) {
    for (let rest = hand & suit(position.ends[end] as number); rest !== 0; rest = withoutLowest(rest)) {
      const score = habitScore(position, lowestIn(rest), end);
      if (score <= bestScore) continue;
      bestScore = score;
      best.tile = lowestIn(rest);
      best.end = end;
    }
  }
  return best;
}

/** Makes a move, and plays the rest of the hand by the rules of thumb. */
export function playedOut(position: Playout, move: Move): Playout {
  position.play(move);
  while (!position.isOver) position.play(habitMove(position));
  return position;
}
