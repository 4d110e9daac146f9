import { drawTable } from "../src/pictures/draw-table.ts";
import { palettePng } from "../src/pictures/palette-png.ts";
import type { TableScene } from "../src/pictures/picture.ts";
import { tableScenes } from "../test/support/scenes.ts";
import { median } from "./load.ts";
import { milliseconds, table, target } from "./report.ts";

const ROUNDS = 5;

const plain = (scene: TableScene): Buffer => drawTable(scene).toBuffer("image/png");
const ours = (scene: TableScene): Buffer => palettePng(drawTable(scene));

/** The whole process's CPU time, so that the collector's threads count too. */
async function costOf(paint: typeof plain, scenes: TableScene[]): Promise<{ ms: number; bytes: number }> {
  const before = process.cpuUsage();
  let bytes = 0;
  for (const scene of scenes) {
    bytes += paint(scene).length;
    // Native memory is freed between turns of the event loop, as it is on the drawing thread.
    await new Promise(setImmediate);
  }
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000 / scenes.length, bytes: bytes / scenes.length };
}

export async function pictureCost(): Promise<void> {
  const scenes = tableScenes(9);
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++)
    rounds.push({ plain: await costOf(plain, scenes), ours: await costOf(ours, scenes) });
  const warm = rounds.slice(1);
  const row = (name: string, way: "plain" | "ours"): string[] => [
    name,
    milliseconds(median(warm.map((round) => round[way].ms))),
    `${(median(warm.map((round) => round[way].bytes)) / 1024).toFixed(1)} KB`,
  ];
  table([`Mean of ${scenes.length} pictures`, "CPU", "Size"], [row("Plain canvas PNG", "plain"), row("Pips", "ours")]);
  const ratio = median(warm.map((round) => round.ours.ms / round.plain.ms));
  target("CPU for a table picture, to a plain canvas PNG", ratio, "at most", 0.3);
}
