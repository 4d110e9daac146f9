// Draws the played tiles, as large as the space allows.

import { dot, INK, type Pen, write } from "../../../platform/pictures/canvas.ts";
import { turned } from "../rules/match/layout.ts";
import { type Arrangement, arrange, type Cell } from "./arrange.ts";
import { drawTile } from "./pips.ts";
import type { Board } from "./scenes.ts";
import { drawSeatMark, seatInk } from "./seat-marks.ts";

const LARGEST_SQUARE = 50;
const REACHES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
/** Extra room, in squares, for the outer halves of the outermost squares and the marks that stick out of them. */
const SURROUND = 1.9;

export interface Fit extends Arrangement {
  /** The side of a square, in pixels. */
  size: number;
  middle: Cell;
  /** The squares that hold half a tile or an end's label. */
  taken: Cell[];
}

/** Of the ways to wind the board, the one that draws it largest. */
export function fitBoard({ layout, hasSpinner, ends }: Board, width: number, height: number): Fit {
  const fits = REACHES.map((reach): Fit => {
    const arranged = arrange(layout, hasSpinner, reach);
    const taken = [...arranged.tiles.flatMap(({ cells }) => cells), ...arranged.ends.slice(0, ends.length)];
    const [xs, ys] = [taken.map(([x]) => x), taken.map(([, y]) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const size = Math.min(LARGEST_SQUARE, width / (right - left + SURROUND), height / (bottom - top + SURROUND));
    return { ...arranged, taken, size: Math.floor(size), middle: [(left + right) / 2, (top + bottom) / 2] };
  });
  return fits.reduce((best, fit) => (fit.size >= best.size ? fit : best));
}

export function drawBoard(pen: Pen, board: Board, top: number, width: number, height: number): void {
  const { tiles, ends, size, middle, taken } = fitBoard(board, width, height);
  const pointOf = ([x, y]: Cell): Cell => [
    width / 2 + (x - middle[0]) * size,
    top + height / 2 + (y - middle[1]) * size,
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
    const look = { face: mark && seatInk(mark.seat), ring: mark?.isRinged ? INK.light : undefined };
    drawTile(pen, x1 + y1 < x2 + y2 ? halves : turned(halves), { x, y, size, isUpright: x1 === x2 }, look);
  }
  for (const { end, label, ring } of board.ends) {
    const [x, y] = pointOf(ends[end] ?? [0, 0]);
    dot(pen, x, y, Math.max(13, size * 0.42), ring ? INK[ring] : "#0a2a1e");
    write(pen, label, x, y + 1, Math.max(21, Math.round(size * 0.62)), ring ? INK.pip : INK.light);
  }
  for (const { cells, mark } of marked) {
    if (mark) drawSeatMark(pen, mark.seat, ...pointOf(spotBeside(cells, taken)), Math.max(8, size * 0.22));
  }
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
