import type { Canvas } from "@napi-rs/canvas";
import { onSheet, type Pen, sizeToFit, write } from "../../../platform/pictures/canvas.ts";
import { drawBoard } from "./draw-board.ts";
import { drawRack, fitRack } from "./draw-rack.ts";
import { plateOf } from "./draw-seats.ts";
import { BANNER_HEIGHT, drawBanner, drawConfetti } from "./draw-win.ts";
import type { Area, TableScene } from "./scenes.ts";

// Every table has this one size, so that its message never jumps. A phone shows it 252 wide.
const [WIDTH, HEIGHT] = [600, 450];
const [MARGIN, SIDE_PLATE, RIM] = [5, 116, 22];
const STATUS = { height: 26, size: 21, ink: "#bfe3d1" };
const [FLOOR, CLOTH] = ["#191b21", "#185c41"];
const RIM_BANDS = [
  { inset: 12, lineWidth: 8, strokeStyle: "#124833" },
  { inset: 5, lineWidth: 8, strokeStyle: "#654830" },
];
const LARGEST_SQUARE = 44;

/** The felt, with the first seat below it and the others round it clockwise. The board gets the room that they leave. */
export function draw({ seats, status, banner, board, rack }: TableScene): Canvas {
  return onSheet(WIDTH, HEIGHT, FLOOR, (pen) => {
    const [own, ...others] = seats;
    const sides = others.length > 1 ? [others[0], others.at(-1)] : [];
    const facing = others.length === 2 ? undefined : others[Math.floor(others.length / 2)];
    const [near, far] = [own, facing].map((card) => card && plateOf(pen, card, WIDTH - 2 * MARGIN));
    const rackFit = fitRack(rack.length, WIDTH);
    const nearTop = HEIGHT - rackFit.height - MARGIN - (near?.height ?? 0);
    const [x, y] = [sides.length > 0 ? MARGIN + SIDE_PLATE + 2 : 16, far ? MARGIN + far.height + 3 : 18];
    const free = { x, y, width: WIDTH - 2 * x, height: nearTop - y };

    const feltTop = far ? RIM - MARGIN : MARGIN;
    const felt = { x: 2, y: feltTop, width: WIDTH - 4, height: nearTop + RIM + MARGIN - feltTop };
    drawFelt(pen, felt);
    if (banner) {
      drawConfetti(pen, { ...free, x: RIM, width: WIDTH - 2 * RIM });
      drawBanner(pen, banner, free);
    } else {
      const size = sizeToFit(pen, status, STATUS.size, free.width - 12);
      write(pen, status, WIDTH / 2, y + STATUS.height / 2, size, STATUS.ink);
    }

    far?.draw(WIDTH / 2, MARGIN);
    near?.draw(WIDTH / 2, nearTop);
    for (const [at, card] of sides.entries()) {
      const plate = card && plateOf(pen, card, SIDE_PLATE);
      const middle = MARGIN + SIDE_PLATE / 2;
      plate?.draw(at === 0 ? middle : WIDTH - middle, y + Math.max(0, free.height - plate.height) / 2);
    }

    const head = banner ? BANNER_HEIGHT : STATUS.height;
    const largest = Math.min(LARGEST_SQUARE, rackFit.size - 4);
    if (board) drawBoard(pen, board, { ...free, y: y + head, height: free.height - head }, largest);
    drawRack(pen, rack, HEIGHT - rackFit.height, WIDTH);
  });
}

/** The cloth is a plain rectangle whose corners the rim covers. */
function drawFelt(pen: Pen, { x, y, width, height }: Area): void {
  pen.fillStyle = CLOTH;
  pen.fillRect(x + 14, y + 14, width - 28, height - 28);
  for (const { inset, lineWidth, strokeStyle } of RIM_BANDS) {
    Object.assign(pen, { lineWidth, strokeStyle });
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, 36 - inset);
    pen.stroke();
  }
}
