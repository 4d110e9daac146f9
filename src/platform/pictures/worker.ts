import type { Canvas } from "@napi-rs/canvas";
import { answerQuestions } from "../runtime/thread.ts";
import type { Scene } from "./picture.ts";

/** High enough that pips and letters show no fringe. */
const JPEG_QUALITY = 92;

answerQuestions(async (scene: Scene): Promise<Buffer> => {
  const { draw }: { draw(scene: Scene): Canvas } = await import(`#built/${scene.drawnBy}`);
  return scene.format === "png" ? draw(scene).toBuffer("image/png") : draw(scene).toBuffer("image/jpeg", JPEG_QUALITY);
});
