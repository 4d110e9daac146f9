// What makes a match's last picture look like a win.

import { box, INK, type Pen, sizeToFit, widthOf, write } from "../../../platform/pictures/canvas.ts";
import type { Area } from "./scenes.ts";

export const BANNER_HEIGHT = 54;
const CONFETTI = { count: 70, inks: [INK.gold, INK.sky, INK.fall, INK.rise, INK.light] };
const CROWN = [
  [-0.85, 0.75],
  [-1, -0.55],
  [-0.45, 0],
  [0, -0.85],
  [0.45, 0],
  [1, -0.55],
  [0.85, 0.75],
] as const;

export function drawCrown(pen: Pen, x: number, y: number, radius: number, ink: string = INK.gold): void {
  pen.fillStyle = ink;
  pen.beginPath();
  for (const [across, down] of CROWN) pen.lineTo(x + across * radius, y + down * radius);
  pen.fill();
}

export function drawBanner(pen: Pen, text: string, { x, y, width }: Area): void {
  const [height, middle] = [BANNER_HEIGHT - 8, y + BANNER_HEIGHT / 2];
  box(pen, x + 6, y + 8, width - 12, height, 14, "#a97b12");
  box(pen, x + 6, y + 4, width - 12, height, 14, INK.gold);
  const size = sizeToFit(pen, text, 34, width - 28);
  write(pen, text, x + width / 2, middle, size, INK.pip);
  if (widthOf(pen, text, size) > width - 104) return;
  for (const at of [x + 32, x + width - 32]) drawCrown(pen, at, middle, 14, INK.pip);
}

/** Steps of irrational length scatter the pieces evenly, and the same way every time. */
export function drawConfetti(pen: Pen, { x, y, width, height }: Area): void {
  for (let at = 0; at < CONFETTI.count; at++) {
    pen.save();
    pen.translate(x + ((at * 0.7549) % 1) * width, y + ((at * 0.5698) % 1) * height);
    pen.rotate(at * at);
    box(pen, -5, -2, 10, 5, 1, CONFETTI.inks[at % CONFETTI.inks.length] ?? INK.gold);
    pen.restore();
  }
}
