import { answerQuestions } from "../runtime/thread.ts";
import { drawChart } from "./chart.ts";
import { drawTable } from "./draw-table.ts";
import { drawTiles } from "./draw-tiles.ts";
import { palettePng } from "./palette-png.ts";
import type { Scene } from "./picture.ts";

answerQuestions((scene: Scene): Buffer => {
  switch (scene.kind) {
    case "tiles":
      return drawTiles(scene).toBuffer("image/png");
    case "table":
      return palettePng(drawTable(scene));
    case "chart":
      return drawChart(scene).toBuffer("image/png");
  }
});
