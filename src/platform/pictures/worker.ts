import { drawChart } from "../../features/dice/pictures/chart.ts";
import { drawTable } from "../../features/dominoes/pictures/draw-table.ts";
import { drawTiles } from "../../features/dominoes/pictures/draw-tiles.ts";
import { answerQuestions } from "../runtime/thread.ts";
import { FORMATS, type Scene } from "./picture.ts";

/** High enough that pips and letters show no fringe. */
const JPEG_QUALITY = 92;

answerQuestions((scene: Scene): Buffer => {
  switch (scene.kind) {
    case "tiles":
      return drawTiles(scene).toBuffer(`image/${FORMATS.tiles}`);
    case "table":
      return drawTable(scene).toBuffer(`image/${FORMATS.table}`, JPEG_QUALITY);
    case "chart":
      return drawChart(scene).toBuffer(`image/${FORMATS.chart}`);
  }
});
