// Each seat has a colour, and a shape for whoever cannot tell the colours apart.

import { INK, type Pen } from "../../../platform/pictures/canvas.ts";

const MARKS = [
  { ink: "#ffd95e", corners: 24, turn: 0, scale: 0.9 },
  { ink: "#8fdcff", corners: 4, turn: 0.5, scale: 1.1 },
  { ink: "#ffa6c9", corners: 3, turn: 0, scale: 1.2 },
  { ink: "#b4f08a", corners: 4, turn: 0, scale: 1.1 },
] as const;

export function seatInk(seat: number): string {
  return (MARKS[seat] ?? MARKS[0]).ink;
}

export function drawSeatMark(pen: Pen, seat: number, x: number, y: number, radius: number): void {
  const { ink, corners, turn, scale } = MARKS[seat] ?? MARKS[0];
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    pen.lineTo(x + radius * scale * Math.sin(angle), y - radius * scale * Math.cos(angle));
  }
  pen.closePath();
  Object.assign(pen, { fillStyle: ink, strokeStyle: INK.pip, lineWidth: 4, lineJoin: "round" });
  pen.stroke();
  pen.fill();
}
