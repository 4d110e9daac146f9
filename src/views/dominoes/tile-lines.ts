// A line this short fits a phone, so no tile is split between two.
import type { Domino } from "../../core/dominoes/domino.ts";

const TILES_A_LINE = 4;

export function tileLines(tiles: Domino[]): string {
  return tiles
    .map((tile, at) => `${at % TILES_A_LINE === 0 ? "\n" : ", "}\`${tile}\``)
    .join("")
    .trim();
}
