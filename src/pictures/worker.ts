import { answerQuestions } from "../runtime/thread.ts";
import { drawChart } from "./chart.ts";
import type { Scene } from "./picture.ts";
import { drawTable } from "./table.ts";
import { drawTiles } from "./tiles.ts";

answerQuestions((scene: Scene): Buffer => {
  switch (scene.kind) {
    case "tiles":
      return drawTiles(scene);
    case "table":
      return drawTable(scene);
    case "chart":
      return drawChart(scene);
  }
});
