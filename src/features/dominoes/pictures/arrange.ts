import type { Halves, Layout } from "../rules/match/layout.ts";

/** The middle of a square that is one half of a tile wide, with the root at 0, 0. */
export type Cell = [x: number, y: number];

export interface Arrangement {
  tiles: { halves: Halves; cells: [Cell, Cell] }[];
  /** For each arm, the square just past its last tile. */
  ends: Cell[];
}

/** A path that winds upwards between two columns, with an empty row between each two, so it never touches itself. */
function* wind(start: Cell, direction: number, left: number, right: number): Generator<Cell, never> {
  let [x, y] = start;
  for (let step = direction; ; step = -step) {
    for (; x + step >= left && x + step <= right; x += step) yield [x, y];
    yield [x, y];
    yield [x, y - 1];
    y -= 2;
  }
}

/**
 * The path of arm 0 or 2. Arms 1 and 3 are the same paths, turned half round. With a spinner, each arm keeps to its own
 * quarter.
 */
function* pathOf(arm: number, isCrosswise: boolean, hasSpinner: boolean, reach: number): Generator<Cell, never> {
  if (arm < 2) return yield* wind([isCrosswise ? -1 : -1.5, 0], -1, -reach, hasSpinner ? -2 : reach);
  yield [0, -1.5];
  return yield* wind([0, -2.5], 1, 0, reach);
}

/**
 * Where each tile goes, within `reach` squares to either side of the root. Any two squares in a row on a path are side
 * by side, so a tile fits wherever it falls.
 */
export function arrange({ root, arms }: Layout, hasSpinner: boolean, reach: number): Arrangement {
  const isCrosswise = root[0] === root[1];
  const rootCells: [Cell, Cell] = isCrosswise
    ? [
        [0, -0.5],
        [0, 0.5],
      ]
    : [
        [-0.5, 0],
        [0.5, 0],
      ];
  const tiles = [{ halves: root, cells: rootCells }];
  const ends = arms.map((arm, at) => {
    const path = pathOf(at, isCrosswise, hasSpinner, reach);
    const next = (): Cell => path.next().value.map((offset) => (at % 2 === 0 ? offset : -offset)) as Cell;
    for (const halves of arm) tiles.push({ halves, cells: [next(), next()] });
    return next();
  });
  return { tiles, ends };
}
