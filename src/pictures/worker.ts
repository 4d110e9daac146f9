import { answerQuestions } from "../thread.ts";
import { drawChart } from "./chart.ts";
import type { Scene } from "./picture.ts";
import { drawTiles } from "./tiles.ts";

answerQuestions((scene: Scene): Buffer => {
  switch (scene.kind) {
    case "tiles":
      return drawTiles(scene);
    case "chart":
      return drawChart(scene);
  }
});
