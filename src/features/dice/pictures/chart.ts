import type { Canvas } from "@napi-rs/canvas";
import { box, INK, onCard, type Pen, sizeToFit, write } from "../../../platform/pictures/canvas.ts";
import type { ChartScene, Jump } from "./scene.ts";

type Spot = [x: number, y: number];

// The chart is low enough to share a phone's screen with the stats above it.
const [WIDTH, HEIGHT] = [600, 150];
const PLOT = { left: 28, right: WIDTH - 28, top: 42, bottom: HEIGHT - 42 };
const [HEAD, FOOT] = [19, HEIGHT - 19];
const TEXT_SIZE = 22;
const [GAP, MARK_ROOM] = [20, 36];

/** Shapes tell the jumps apart where colour cannot. */
const MARKS: Record<Jump, { corners: number; ink: string }> = {
  refill: { corners: 20, ink: INK.sky },
  moderator: { corners: 4, ink: INK.gold },
  season: { corners: 3, ink: INK.light },
  other: { corners: 5, ink: INK.dimmed },
};

/** Only bets are drawn as lines. Any other change is a gap, and a mark where the pot began again. */
export function draw({ points, words, legend }: ChartScene): Canvas {
  const pots = points.map(({ pot }) => pot);
  const [low, high] = [Math.min(...pots), Math.max(...pots)];
  const spotOf = (at: number): Spot => [
    PLOT.left + ((PLOT.right - PLOT.left) * at) / Math.max(1, pots.length - 1),
    PLOT.bottom - (PLOT.bottom - PLOT.top) * (high === low ? 0.5 : ((pots[at] ?? low) - low) / (high - low)),
  ];

  return onCard(WIDTH, HEIGHT, INK.slate, (pen) => {
    for (const y of [PLOT.top, PLOT.bottom]) box(pen, PLOT.left, y - 1, PLOT.right - PLOT.left, 2, 0, "#4a4f5c");
    drawHead(pen, widened(words.high), words.title);
    drawFoot(pen, widened(words.low), legend);
    for (const [at, { by }] of points.entries()) if (at > 0 && !by) drawBet(pen, spotOf(at - 1), spotOf(at));
    for (const [at, { by }] of points.entries()) if (by) drawMark(pen, spotOf(at), by);
  });
}

function drawBet(pen: Pen, from: Spot, to: Spot): void {
  const ink = [INK.rise, INK.dimmed, INK.fall][Math.sign(to[1] - from[1]) + 1];
  Object.assign(pen, { strokeStyle: ink, lineWidth: 5, lineCap: "round" });
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
}

function drawMark(pen: Pen, [x, y]: Spot, by: Jump): void {
  const { corners, ink } = MARKS[by];
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    pen.lineTo(x + 10 * Math.sin(angle), y - 10 * Math.cos(angle));
  }
  pen.fillStyle = ink;
  pen.fill();
}

/** The narrow space between French thousands is too thin to see in this font. */
function widened(sum: string): string {
  return sum.replaceAll("\u202f", " ");
}

function drawHead(pen: Pen, high: string, title: string): void {
  const size = sizeToFit(pen, high + title, TEXT_SIZE, PLOT.right - PLOT.left - GAP);
  write(pen, high, PLOT.left, HEAD, size, INK.light, "left");
  write(pen, title, PLOT.right, HEAD, size, "#b5bac1", "right");
}

/** Writes the lowest pot on the left, and the legend on the right. */
function drawFoot(pen: Pen, low: string, legend: ChartScene["legend"]): void {
  const text = low + legend.map(({ label }) => label).join("");
  const size = sizeToFit(pen, text, TEXT_SIZE, PLOT.right - PLOT.left - MARK_ROOM * legend.length);
  write(pen, low, PLOT.left, FOOT, size, INK.light, "left");
  let right = PLOT.right;
  for (const { by, label } of legend.toReversed()) {
    write(pen, label, right, FOOT, size, MARKS[by].ink, "right");
    right -= pen.measureText(label).width;
    drawMark(pen, [right - 14, FOOT], by);
    right -= MARK_ROOM;
  }
}
