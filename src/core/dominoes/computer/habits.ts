import type { Move } from "../match/state.ts";
import { suit, type Tile, type TileSet } from "../match/tile.ts";
import { lowestIn, MINOR, type Playout, WEIGHT } from "./playout.ts";

// What each habit is worth, in pips of weight shed.
const WORTH = { double: 6, ownTile: 3, ownEnd: 4, lackedEnd: 5, blocked: 10, point: 1.5 };

function sizeOf(set: TileSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size += 1;
  return size;
}

/** How much a club player likes a move. It looks at no hand but the mover's own. */
export function habitScore(position: Playout, tile: Tile, end: number): number {
  const { ends, turn, rules } = position;
  const weight = WEIGHT[tile] as number;
  const minor = MINOR[tile] as number;
  const kept = (position.hands[turn] as TileSet) & ~(1 << tile);
  const lacked = position.lacks[(turn + 1) % rules.seats] as TileSet;

  let score = weight + (weight === 2 * minor ? WORTH.double : 0) + WORTH.point * position.pointsFor(tile, end);
  let open = 0;
  for (let at = 0; at < (ends.length || 2); at++) {
    const showing = ends[at];
    const pips = showing === undefined ? (at === 0 ? minor : weight - minor) : at === end ? weight - showing : showing;
    open |= suit(pips);
    if (kept & suit(pips)) score += WORTH.ownEnd;
    if ((suit(pips) & ~lacked) === 0) score += WORTH.lackedEnd;
  }
  return score + WORTH.ownTile * sizeOf(kept & open) + ((open & ~lacked) === 0 ? WORTH.blocked : 0);
}

/** Shed doubles and weight, keep your own suits open, and play to the suits that the next player lacks. */
export function habitMove(position: Playout): Move {
  const best: Move = { tile: -1, end: 0 };
  let bestScore = Number.NEGATIVE_INFINITY;
  const hand = position.hands[position.turn] as TileSet;
  for (let end = 0; end < position.ends.length; end++) {
    for (let rest = hand & suit(position.ends[end] as number); rest !== 0; rest &= rest - 1) {
      const score = habitScore(position, lowestIn(rest), end);
      if (score <= bestScore) continue;
      bestScore = score;
      best.tile = lowestIn(rest);
      best.end = end;
    }
  }
  return best;
}
