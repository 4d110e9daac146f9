// The lesson for beginners, and hints.

import { hint } from "../../../commands/learning/hint.ts";
import { lesson } from "../../../commands/learning/lesson.ts";
import type { Feature } from "../../platform/feature.ts";
import { type LearningContext, learningServices } from "./context.ts";

export const learning: Feature<LearningContext> = {
  services: learningServices,
  buttons: { hint, lesson },
  stop: ({ hints }) => hints.close(),
};
