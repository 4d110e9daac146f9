import { Refusal } from "../refusal.ts";
import { foldTyped } from "../typed.ts";
import { Domino, isHalf } from "./domino.ts";

export const MAX_TILES = 100;

// Unicode has all 49 ordered tiles twice: lying down from U+1F031, and standing from U+1F063.
const TILE_CHARACTER = /[\u{1F031}-\u{1F061}\u{1F063}-\u{1F093}]/gu;
// Brackets round one tile hold it together. Round a list, they only set it apart, as quotes do.
const BRACKETED = /[[(] ?\d+ ?[-|:/]+ ?\d+ ?[\])]/;
// Spaces beside a joiner belong to the tile; any other space sets tiles apart.
const BARE = /(?:(?<=\d) ?[-|:/]+ ?|[^ ,;、`"[\]()])+/;
const PIECE = new RegExp(`${BRACKETED.source}|${BARE.source}`, "g");
const TILE = /^[[(]? ?(\d+) ?[-|:/]+ ?(\d+) ?[\])]?$/;

export function parseTiles(typed: string): Domino[] {
  const pieces = foldTyped(typed).replace(TILE_CHARACTER, spellOut).match(PIECE) ?? [];
  const tiles = pieces.map((piece) => parseTile(piece.trim()));
  if (tiles.length === 0 || tiles.length > MAX_TILES) throw new Refusal({ kind: "tile-count", most: MAX_TILES });
  return tiles;
}

function spellOut(character: string): string {
  const index = ((character.codePointAt(0) as number) - 0x1f031) % 50;
  return `[${Math.floor(index / 7)}|${index % 7}]`;
}

function parseTile(piece: string): Domino {
  const halves = TILE.exec(piece)?.slice(1).map(Number);
  if (!halves) throw new Refusal({ kind: "not-a-tile", typed: piece });
  if (!halves.every(isHalf)) throw new Refusal({ kind: "not-in-set", typed: piece });
  return new Domino(...halves);
}
