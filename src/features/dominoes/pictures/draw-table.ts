import type { Canvas } from "@napi-rs/canvas";
import { box, INK, onCard, type Pen, sizeToFit, write } from "../../../platform/pictures/canvas.ts";
import { drawBoard } from "./draw-board.ts";
import { drawSeats } from "./draw-seats.ts";
import { drawTile } from "./pips.ts";
import type { RackTile, TableScene } from "./scenes.ts";

// A phone shows this at under half its size.
const WIDTH = 600;
const STATUS = { height: 28, size: 22 };
const RACK = { size: 40, margin: 6 };

/** From the top: the seats, the status, the board and the rack. */
export function draw(scene: TableScene): Canvas {
  const { height, status, board, rack } = scene;
  return onCard(WIDTH, height, INK.felt, (pen) => {
    // A JPEG has no transparency, so round corners would come out black.
    box(pen, 0, 0, WIDTH, height, 0, INK.felt);
    const top = drawSeats(pen, scene, WIDTH) + STATUS.height;
    write(pen, status, WIDTH / 2, top - STATUS.height / 2, sizeToFit(pen, status, STATUS.size, WIDTH - 16), "#c5e3d5");
    const bottom = rack.length > 0 ? drawRack(pen, rack, height) : height;
    if (board) drawBoard(pen, board, top, WIDTH, bottom - top);
  });
}

/** Draws the player's tiles in one row, however many there are. Returns the y of the rack's top. */
function drawRack(pen: Pen, rack: RackTile[], bottom: number): number {
  const pitch = Math.min(RACK.size + 12, (WIDTH - 2 * RACK.margin) / rack.length);
  const size = Math.min(RACK.size, Math.floor(pitch));
  const top = bottom - 2 * (size + RACK.margin);
  box(pen, 0, top, WIDTH, bottom - top, 0, INK.slate);
  for (const [at, { halves, isDimmed, ring }] of rack.entries()) {
    const x = Math.round(WIDTH / 2 + (at - (rack.length - 1) / 2) * pitch - size / 2);
    const look = { face: isDimmed ? INK.dimmed : INK.ivory, ring: ring && INK[ring] };
    drawTile(pen, halves, { x, y: top + RACK.margin, size, isUpright: true }, look);
  }
  return top;
}
