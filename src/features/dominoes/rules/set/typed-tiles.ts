import { withAsciiDigits } from "../../../../platform/basics/digits.ts";
import { Refusal } from "../../../../platform/basics/refusal.ts";
import { foldTyped } from "../../../../platform/basics/typed.ts";
import { Domino, isHalf } from "./domino.ts";

export const MAX_TILES = 100;

// Unicode has all 49 ordered tiles twice: lying down from U+1F031, and standing from U+1F063.
const TILE_CHARACTER = /[\u{1F031}-\u{1F061}\u{1F063}-\u{1F093}]/gu;
const JOINED = /\d+ ?[-|:/]+ ?\d+/.source;
// Only brackets can make a tile of two numbers with a comma or a space between them.
const BRACKETED = /[[({] ?\d+(?: ?(?:[-|:/]+|[,;،]) ?| )\d+ ?[\])}]/.source;
// A tile is no part of a word, a decimal or a chain: `1-2-3-4` could be two tiles or three.
const BARE = [
  /\d+(?<joiner> ?(?<mark>[-|:/])+ ?)\d+/.source,
  String.raw`(?![\p{L}\p{N}]|\.\d|\k<joiner>\d|\k<mark>+ ?\d| ?[-|:/]+ ?(?!${JOINED})\d)`,
].join("");
const BETWEEN_TILES = [
  /[ ,;、،؛`"'“”‘’«»[\](){}*_+&>•·‣⁃∙←-⇿■-◿✓✔➔-➾🔸🔹]|[.。!](?!\d)/u,
  /(?:and|y|e|et)(?![\p{L}\p{N}])/u,
  // A mark that joins halves, such as "-", can also separate tiles, unless it could be a minus sign.
  /[-|:/]+(?= )|(?<=[\d\])`])[-|:/]+(?=[\d[(`])/,
].map(({ source }) => source);
// Text that is not a tile, which a refusal quotes. It includes the spaces beside a joining mark.
const UNREADABLE = /(?:(?<=\d) ?[-|:/]+ ?|[^ ,;、`"[\]()])+/.source;
const PIECE = new RegExp(`(?<tile>${BRACKETED}|${BARE})|${BETWEEN_TILES.join("|")}|(?<other>${UNREADABLE})`, "giu");

// Discord turns a pasted list's line breaks into spaces, so only its start shows that it is one.
const LISTS = [
  { start: /^- |^-\d.* -\d/, marker: "- ?" },
  { start: /^(?:\(?\d+[.)o°]+-?|#\d+[.:]?) /, marker: String.raw`(?:\(?\d+[.)o°]+-?|#\d+[.:]?) ` },
  { start: new RegExp(`^1 ?[-:] ${JOINED}[,;.]? 2 ?[-:] ${JOINED}`), marker: String.raw`\d+ ?[-:] ` },
];

export function parseTiles(typed: string): Domino[] {
  const text = withoutMarkers(withAsciiDigits(foldTyped(typed)).replace(TILE_CHARACTER, spellOut));
  const tiles = [...text.matchAll(PIECE)].flatMap(({ groups: { tile, other } = {} }) => {
    if (other) throw new Refusal({ kind: "not-a-tile", typed: other.trim() });
    return tile ? [parseTile(tile)] : [];
  });
  if (tiles.length === 0 || tiles.length > MAX_TILES) throw new Refusal({ kind: "tile-count", most: MAX_TILES });
  return tiles;
}

/** Takes out the dashes or numbers of a list, which would pass for parts of its tiles. */
function withoutMarkers(text: string): string {
  const list = LISTS.find(({ start }) => start.test(text));
  if (!list) return text;
  const item = new RegExp(`(?:(?<=^| )${list.marker})?([\`*"]{0,3}(?:${BRACKETED}|[[(]?(?<!\\d)${JOINED}))`, "g");
  return text.replace(item, (whole, tile: string) => (whole === tile ? whole : `,${tile}`));
}

function spellOut(character: string): string {
  const index = ((character.codePointAt(0) as number) - 0x1f031) % 50;
  return `[${Math.floor(index / 7)}|${index % 7}]`;
}

function parseTile(piece: string): Domino {
  const halves = (piece.match(/\d+/g) ?? []).map(Number);
  if (!halves.every(isHalf)) throw new Refusal({ kind: "not-in-set", typed: piece });
  return new Domino(...halves);
}
