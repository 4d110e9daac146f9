import type { Canvas } from "@napi-rs/canvas";
import { box, INK, onCard, type Pen, write } from "./canvas.ts";
import type { ChartScene, Jump } from "./picture.ts";

type Spot = [x: number, y: number];

// Low enough to share a phone's screen with the record above it.
const [WIDTH, HEIGHT] = [600, 150];
const PLOT = { left: 28, right: WIDTH - 28, top: 42, bottom: HEIGHT - 42 };
const [HEAD, FOOT] = [19, HEIGHT - 19];
const TEXT_SIZE = 22;

/** Shapes tell the jumps apart where colour cannot. */
const MARKS: Record<Jump, { corners: number; ink: string }> = {
  refill: { corners: 20, ink: INK.sky },
  moderator: { corners: 4, ink: INK.gold },
  season: { corners: 3, ink: INK.light },
  other: { corners: 5, ink: INK.dimmed },
};

/** Only bets are drawn as lines. Any other change is a gap, and a mark where the pot began again. */
export function drawChart({ points, words, legend }: ChartScene): Canvas {
  const pots = points.map(({ pot }) => pot);
  const [low, high] = [Math.min(...pots), Math.max(...pots)];
  const spotOf = (at: number): Spot => [
    PLOT.left + ((PLOT.right - PLOT.left) * at) / Math.max(1, pots.length - 1),
    PLOT.bottom - (PLOT.bottom - PLOT.top) * (high === low ? 0.5 : ((pots[at] ?? low) - low) / (high - low)),
  ];

  return onCard(WIDTH, HEIGHT, INK.slate, (pen) => {
    for (const y of [PLOT.top, PLOT.bottom]) box(pen, PLOT.left, y - 1, PLOT.right - PLOT.left, 2, 0, "#4a4f5c");
    write(pen, words.title, PLOT.right, HEAD, TEXT_SIZE, "#b5bac1", "right");
    write(pen, words.high, PLOT.left, HEAD, TEXT_SIZE, INK.light, "left");
    write(pen, words.low, PLOT.left, FOOT, TEXT_SIZE, INK.light, "left");
    drawLegend(pen, legend, PLOT.left + pen.measureText(words.low).width);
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

/** Fills the foot from the right, in smaller letters if it would otherwise reach `leftmost`. */
function drawLegend(pen: Pen, legend: ChartScene["legend"], leftmost: number): void {
  const markRoom = 42;
  const letters = pen.measureText(legend.map(({ label }) => label).join(" ")).width;
  const size = Math.min(TEXT_SIZE, (TEXT_SIZE * (PLOT.right - leftmost - markRoom * legend.length)) / letters);
  let right = PLOT.right;
  for (const { by, label } of legend.toReversed()) {
    write(pen, label, right, FOOT, Math.floor(size), MARKS[by].ink, "right");
    right -= pen.measureText(label).width;
    drawMark(pen, [right - 16, FOOT], by);
    right -= markRoom;
  }
}
