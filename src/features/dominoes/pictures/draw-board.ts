// Draws the played tiles, as large as the space allows.

import { box, INK, type Pen, write } from "../../../platform/pictures/canvas.ts";
import { turned } from "../rules/match/layout.ts";
import { type Arrangement, arrange, type Cell } from "./arrange.ts";
import { drawPickMarks } from "./pick-marks.ts";
import { drawTile } from "./pips.ts";
import type { Area, Board } from "./scenes.ts";
import { drawSeatMark, seatInk } from "./seat-marks.ts";

const REACHES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
/** An open end's label has one size however small the tiles get, so that a phone can read it. */
const END = { radius: 18, size: 30, letterSize: 19 };
/** The room round the outermost squares' middles, for the labels and marks that stick out of them. */
const SURROUND = { across: 64, down: 52 };

export interface Fit extends Arrangement {
  /** The side of a square, in pixels. */
  size: number;
  middle: Cell;
  /** The squares that hold half a tile or an end's label. */
  taken: Cell[];
}

/** Of the ways to wind the board, the one that draws it largest. */
export function fitBoard({ layout, hasSpinner, ends }: Board, width: number, height: number, largest: number): Fit {
  const fits = REACHES.map((reach): Fit => {
    const arranged = arrange(layout, hasSpinner, reach);
    const taken = [...arranged.tiles.flatMap(({ cells }) => cells), ...arranged.ends.slice(0, ends.length)];
    const [xs, ys] = [taken.map(([x]) => x), taken.map(([, y]) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const size = Math.min(
      largest,
      (width - SURROUND.across) / (right - left),
      (height - SURROUND.down) / (bottom - top),
    );
    return { ...arranged, taken, size: Math.floor(size), middle: [(left + right) / 2, (top + bottom) / 2] };
  });
  return fits.reduce((best, fit) => (fit.size >= best.size ? fit : best));
}

export function drawBoard(pen: Pen, board: Board, area: Area, largest: number): void {
  const { tiles, ends, size, middle, taken } = fitBoard(board, area.width, area.height, largest);
  const pointOf = ([x, y]: Cell): Cell => [
    area.x + area.width / 2 + (x - middle[0]) * size,
    area.y + area.height / 2 + (y - middle[1]) * size,
  ];
  const marked = tiles.map((tile) => ({
    ...tile,
    mark: board.marks.find(({ halves }) => String(halves) === String(tile.halves.toSorted())),
  }));
  // A ring overlaps its neighbours, so it is drawn after them.
  marked.sort((one, other) => Number(one.mark?.isRinged ?? false) - Number(other.mark?.isRinged ?? false));
  for (const { halves, cells, mark } of marked) {
    const [[x1, y1], [x2, y2]] = cells;
    const [x, y] = pointOf([Math.min(x1, x2) - 0.5, Math.min(y1, y2) - 0.5]);
    const look = { face: mark && seatInk(mark), ring: mark?.isRinged ? INK.light : undefined };
    drawTile(pen, x1 + y1 < x2 + y2 ? halves : turned(halves), { x, y, size, isUpright: x1 === x2 }, look);
  }
  for (const { cells, mark } of marked) {
    if (mark) drawSeatMark(pen, mark, ...pointOf(spotBeside(cells, taken)), Math.max(7, size * 0.2));
  }
  for (const end of board.ends) {
    const cell = ends[end.end] ?? [0, 0];
    // A label that is larger than a square backs away from the tile that it belongs to.
    const [u, v] = lastCellOf(board, tiles, end.end);
    const away = Math.max(0, END.radius + 1 - size / 2) / size / Math.hypot(cell[0] - u, cell[1] - v);
    drawEnd(pen, end, ...pointOf([cell[0] + (cell[0] - u) * away, cell[1] + (cell[1] - v) * away]));
  }
}

/** The outer half of an arm's last tile, or the root's middle if the arm is empty. */
function lastCellOf({ layout }: Board, tiles: Arrangement["tiles"], end: number): Cell {
  if (!layout.arms[end]?.length) return [0, 0];
  return tiles[layout.arms.slice(0, end + 1).flat().length]?.cells[1] ?? [0, 0];
}

function drawEnd(pen: Pen, { pips, letter, pickMarks }: Board["ends"][number], x: number, y: number): void {
  const { radius, size, letterSize } = END;
  const half = radius + (letter ? 6 : 0);
  box(pen, x - half, y - radius, 2 * half, 2 * radius, radius, INK.light);
  box(pen, x - half + 2, y - radius + 2, 2 * half - 4, 2 * radius - 4, radius, "#08241a");
  if (letter) write(pen, letter, x - 3, y + 1, letterSize, INK.light, "right");
  write(pen, String(pips), letter ? x + 8 : x, y + 1, letter ? size - 2 : size, INK.light);
  drawPickMarks(pen, pickMarks, x, y - radius - 7, 12);
}

/** A spot on a tile's edge where a mark hides no pip, or else its middle. */
function spotBeside([[x1, y1], [x2, y2]]: [Cell, Cell], taken: Cell[]): Cell {
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const [across, down] = x1 === x2 ? [0.62, 1.12] : [1.12, 0.62];
  const [beside, stacked]: [Cell[], Cell[]] = [
    [
      [x - across, y],
      [x + across, y],
    ],
    [
      [x, y - down],
      [x, y + down],
    ],
  ];
  const isFree = ([u, v]: Cell): boolean =>
    taken.every((cell) => Math.abs(cell[0] - u) > 0.6 || Math.abs(cell[1] - v) > 0.6);
  return (x1 === x2 ? [...beside, ...stacked] : [...stacked, ...beside]).find(isFree) ?? [x, y];
}
