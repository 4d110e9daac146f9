// A line this short fits a phone, so no tile is split between two.
import type { Domino } from "../rules/set/domino.ts";

const TILES_A_LINE = 4;
const BARE_TILES_A_LINE = 7;

export function tileLines(tiles: Domino[], tilesALine: number = TILES_A_LINE): string {
  return inLines(
    tiles.map((tile) => `\`${tile}\``),
    tilesALine,
  );
}

/** Tiles that are not set as code are narrower, so a hand of seven takes one line. */
export function bareTileLines(tiles: Domino[]): string {
  return inLines(tiles.map(String), BARE_TILES_A_LINE);
}

function inLines(tiles: string[], tilesALine: number): string {
  return tiles
    .map((tile, at) => `${at % tilesALine === 0 ? "\n" : ", "}${tile}`)
    .join("")
    .trim();
}
