// Tables and bit tricks for the playouts, which touch each tile too often to go through `Domino`.

import type { Tile, TileSet } from "../match/tile.ts";
import { dominoOf, TILES } from "../match/tile.ts";

export const WEIGHT: number[] = TILES.map((tile) => dominoOf(tile).weight);
export const MINOR: number[] = TILES.map((tile) => dominoOf(tile).minor);

export function lowestIn(set: TileSet): Tile {
  return 31 - Math.clz32(set & -set);
}

export function withoutLowest(set: TileSet): TileSet {
  return set & (set - 1);
}

export function without(set: TileSet, tile: Tile): TileSet {
  return set & ~(1 << tile);
}

export function isWithin(part: TileSet, whole: TileSet): boolean {
  return (part & ~whole) === 0;
}

export function sizeOf(set: TileSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest = withoutLowest(rest)) size += 1;
  return size;
}

export function pipsOfSet(set: TileSet): number {
  let sum = 0;
  for (let rest = set; rest !== 0; rest = withoutLowest(rest)) sum += WEIGHT[lowestIn(rest)] as number;
  return sum;
}
