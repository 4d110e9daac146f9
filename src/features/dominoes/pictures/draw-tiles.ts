import type { Canvas } from "@napi-rs/canvas";
import type { Pen } from "../../../platform/pictures/canvas.ts";
import { INK, onCard, sizeToFit, write } from "../../../platform/pictures/canvas.ts";
import { drawTile } from "./pips.ts";
import type { Ring, TilesScene } from "./scenes.ts";

// A phone shows this at about half its size.
const WIDTH = 600;
const MARGIN = 14;
const LABEL_SIZE = 22;
/** The room left under each row, and under the last. */
const ROOM = { "under each": { row: 34, foot: 6 }, "at the foot": { row: 12, foot: 44 } };

export function draw({ tiles, columns, labels, rings }: TilesScene): Canvas {
  const cell = (WIDTH - 2 * MARGIN) / columns;
  const size = Math.round(cell * 0.42);
  const pitch = size + ROOM[labels].row;
  const height = 2 * MARGIN + Math.ceil(tiles.length / columns) * pitch + ROOM[labels].foot;
  const left = MARGIN + (Math.max(0, columns - tiles.length) * cell) / 2;

  return onCard(WIDTH, height, INK.felt, (pen) => {
    for (const [at, halves] of tiles.entries()) {
      const middle = left + ((at % columns) + 0.5) * cell;
      const y = MARGIN + 8 + Math.floor(at / columns) * pitch;
      const ring = rings.find((one) => one.at === at);
      drawTile(pen, halves, { x: middle - size, y, size, isUpright: false }, { ring: ring && INK[ring.ink] });
      if (ring && labels === "under each") writeLabel(pen, ring, middle, y + size + 19, cell);
    }
    if (labels === "at the foot") writeFoot(pen, rings, height - 28);
  });
}

function writeFoot(pen: Pen, rings: Ring[], y: number): void {
  const half = WIDTH / 2 - MARGIN;
  for (const [at, ring] of rings.entries()) writeLabel(pen, ring, MARGIN + (at + 0.5) * half, y, half);
}

function writeLabel(pen: Pen, { label, ink }: Ring, middle: number, y: number, room: number): void {
  write(pen, label, middle, y, sizeToFit(pen, label, LABEL_SIZE, room - 8), INK[ink]);
}
