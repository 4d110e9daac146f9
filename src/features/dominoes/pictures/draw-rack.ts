// The reader's own tiles, at the foot of the picture. Those that can be played stand higher than the rest.

import { INK, type Pen } from "../../../platform/pictures/canvas.ts";
import { drawPickMarks, PICK_INKS } from "./pick-marks.ts";
import { drawTile } from "./pips.ts";
import type { RackTile } from "./scenes.ts";

const [LARGEST, IN_TWO_ROWS] = [54, 37];
const MOST_IN_A_ROW = 14;
const [MARGIN, HEADROOM, SINK] = [8, 16, 4];

export interface RackFit {
  across: number;
  pitch: number;
  /** The side of half a tile. */
  size: number;
  height: number;
}

export function fitRack(count: number, width: number): RackFit {
  const rows = Math.ceil(count / MOST_IN_A_ROW);
  const across = Math.ceil(count / Math.max(1, rows));
  const pitch = Math.min(LARGEST + 14, (width - 2 * MARGIN) / across);
  const size = Math.min(rows > 1 ? IN_TWO_ROWS : LARGEST, Math.floor(pitch));
  return { across, pitch, size, height: rows * (2 * size + SINK + HEADROOM) };
}

export function drawRack(pen: Pen, rack: RackTile[], top: number, width: number): void {
  const { across, pitch, size } = fitRack(rack.length, width);
  const placed = rack.map((tile, at) => ({
    ...tile,
    x: Math.round(width / 2 + ((at % across) - (across - 1) / 2) * pitch - size / 2),
    y: top + HEADROOM - 2 + Math.floor(at / across) * (2 * size + SINK + HEADROOM) + (tile.isDimmed ? SINK : 0),
  }));
  for (const { halves, isDimmed, pickMarks, x, y } of placed) {
    const pick = pickMarks.find((pickMark) => pickMark !== "drawn");
    const look = { face: isDimmed ? "#b3b2ac" : INK.ivory, ring: pick && PICK_INKS[pick] };
    drawTile(pen, halves, { x, y, size, isUpright: true }, look);
  }
  for (const { pickMarks, x, y } of placed)
    drawPickMarks(pen, pickMarks, x + size / 2, y - 4, Math.max(11, size * 0.26));
}
