import { byWeight, type Domino } from "./domino.ts";

export interface Summary {
  heaviest: Domino;
  lightest: Domino;
  doubles: number;
  blanks: number;
  pips: number;
}

export function summarize(tiles: readonly Domino[]): Summary {
  const sorted = tiles.toSorted(byWeight);
  const [lightest, heaviest] = [sorted[0], sorted.at(-1)];
  if (!lightest || !heaviest) throw new RangeError("A summary needs at least one tile");
  return {
    heaviest,
    lightest,
    doubles: tiles.filter((tile) => tile.isDouble).length,
    blanks: tiles.filter((tile) => tile.isBlank).length,
    pips: tiles.reduce((sum, tile) => sum + tile.weight, 0),
  };
}
