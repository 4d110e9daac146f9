import { Domino } from "../set/domino.ts";

/** A tile as a match stores it: its place in `Domino.SET`. */
export type Tile = number;
/** A set of tiles, one bit for each. */
export type TileSet = number;

export const TILES: readonly Tile[] = Domino.SET.map((_, tile) => tile);

export function dominoOf(tile: Tile): Domino {
  return Domino.SET[tile] as Domino;
}

export function setOf(tiles: readonly Tile[]): TileSet {
  return tiles.reduce((set, tile) => set | (1 << tile), 0);
}

/** What one half of a tile can show. */
export const NUMBERS: readonly number[] = [0, 1, 2, 3, 4, 5, 6];

const SUITS = NUMBERS.map((pips) =>
  setOf(TILES.filter((tile) => dominoOf(tile).major === pips || dominoOf(tile).minor === pips)),
);

/** The tiles that have a half with this many pips. */
export function suit(pips: number): TileSet {
  return SUITS[pips] ?? 0;
}

export function has(set: TileSet, tile: Tile): boolean {
  return (set & (1 << tile)) !== 0;
}

export function pipsIn(tiles: readonly Tile[]): number {
  return tiles.reduce((sum, tile) => sum + dominoOf(tile).weight, 0);
}
