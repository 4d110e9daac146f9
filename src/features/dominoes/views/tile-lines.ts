// A line this short fits a phone, so no tile is split between two.
import type { Domino } from "../rules/set/domino.ts";

const TILES_A_LINE = 4;

export function tileLines(tiles: Domino[], tilesALine: number = TILES_A_LINE): string {
  return tiles
    .map((tile, at) => `${at % tilesALine === 0 ? "\n" : ", "}\`${tile}\``)
    .join("")
    .trim();
}
