import type { Canvas } from "@napi-rs/canvas";
import { box, dot, INK, onCard, write } from "./canvas.ts";
import type { Scene } from "./picture.ts";

const [WIDTH, HEIGHT] = [600, 300];
const PLOT = { left: 28, right: WIDTH - 28, top: 58, bottom: HEIGHT - 58 };

export function drawChart({ pots, words }: Scene & { kind: "chart" }): Canvas {
  const [low, high] = [Math.min(...pots), Math.max(...pots)];
  const points = pots.map((pot, at): [number, number] => [
    PLOT.left + ((PLOT.right - PLOT.left) * at) / Math.max(1, pots.length - 1),
    PLOT.bottom - (PLOT.bottom - PLOT.top) * (high === low ? 0.5 : (pot - low) / (high - low)),
  ]);

  return onCard(WIDTH, HEIGHT, INK.slate, (pen) => {
    for (const y of [PLOT.top, PLOT.bottom]) box(pen, PLOT.left, y - 1, PLOT.right - PLOT.left, 2, 0, "#4a4f5c");
    write(pen, words.high, PLOT.left, PLOT.top - 26, 24, INK.light, "left");
    write(pen, words.low, PLOT.left, PLOT.bottom + 28, 24, INK.light, "left");
    write(pen, words.title, PLOT.right, PLOT.top - 26, 22, "#b5bac1", "right");
    write(pen, words.latest, PLOT.right, PLOT.bottom + 28, 22, INK.gold, "right");

    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x, y);
    Object.assign(pen, { strokeStyle: INK.sky, lineWidth: 5, lineJoin: "round", lineCap: "round" });
    pen.stroke();
    pen.lineTo(PLOT.right, PLOT.bottom);
    pen.lineTo(PLOT.left, PLOT.bottom);
    pen.fillStyle = `${INK.sky}22`;
    pen.fill();
    dot(pen, ...(points.at(-1) as [number, number]), 9, INK.gold);
  });
}
