// The round marks on a tile or an end: a tick for the better move, a cross for the played one, a plus for a drawn tile.

import { dot, INK, line, type Pen } from "../../../platform/pictures/canvas.ts";
import type { PickMark } from "./scenes.ts";

export const PICK_INKS: Record<PickMark, string> = { better: "#1fb85c", played: "#e5383b", drawn: "#59627a" };
/** For a mark of radius 15. */
const STROKES: Record<PickMark, [number, number, number, number][]> = {
  better: [
    [-7, 1, -2, 6],
    [-2, 6, 7, -5],
  ],
  played: [
    [-6, -6, 6, 6],
    [-6, 6, 6, -6],
  ],
  drawn: [
    [-7, 0, 7, 0],
    [0, -7, 0, 7],
  ],
};

/** Draws them in a row whose middle is at `middle`, `y`. */
export function drawPickMarks(pen: Pen, pickMarks: PickMark[], middle: number, y: number, radius: number): void {
  const scale = radius / 15;
  for (const [at, pickMark] of pickMarks.entries()) {
    const x = middle + (2 * at + 1 - pickMarks.length) * radius;
    dot(pen, x, y, radius, INK.light);
    dot(pen, x, y, radius - 2, PICK_INKS[pickMark]);
    for (const [x1, y1, x2, y2] of STROKES[pickMark]) {
      line(pen, x + x1 * scale, y + y1 * scale, x + x2 * scale, y + y2 * scale, 4 * scale, INK.light);
    }
  }
}
