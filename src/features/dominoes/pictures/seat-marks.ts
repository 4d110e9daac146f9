// Each side has a colour, and each seat a shape for whoever cannot tell the colours apart.

import { INK, type Pen } from "../../../platform/pictures/canvas.ts";

/** None is green or red, which are kept for the better move and the played one. */
const SIDE_INKS = ["#ffd95e", "#8fdcff", "#d3b8ff", "#ffb787"] as const;
const SHAPES = [
  { corners: 24, turn: 0, scale: 0.9 },
  { corners: 4, turn: 0.5, scale: 1.1 },
  { corners: 3, turn: 0, scale: 1.2 },
  { corners: 4, turn: 0, scale: 1.1 },
] as const;

export interface Seat {
  seat: number;
  side: number;
}

export function seatInk({ side }: Seat): string {
  return SIDE_INKS[side] ?? SIDE_INKS[0];
}

export function drawSeatMark(pen: Pen, whose: Seat, x: number, y: number, radius: number): void {
  const { corners, turn, scale } = SHAPES[whose.seat] ?? SHAPES[0];
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    pen.lineTo(x + radius * scale * Math.sin(angle), y - radius * scale * Math.cos(angle));
  }
  pen.closePath();
  Object.assign(pen, { fillStyle: seatInk(whose), strokeStyle: INK.pip, lineWidth: 4, lineJoin: "round" });
  pen.stroke();
  pen.fill();
}
