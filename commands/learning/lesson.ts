import type { LearningContext } from "../../src/features/learning/context.ts";
import { graduate } from "../../src/features/learning/graduation.ts";
import { lessonAfter } from "../../src/features/learning/rules/lesson.ts";
import { lessonView, movesIn } from "../../src/features/learning/views/lesson.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";

/** No move is stored: each button's id has all the learner's moves so far. With none, it begins the lesson. */
export const lesson: ButtonHandler<LearningContext> = async (request, { store }, args) => {
  const stage = lessonAfter(movesIn(args));
  if (!stage) throw new Refusal({ kind: "unknown-button" });
  const badges = stage.view.lastHand ? await graduate(store, request) : [];
  return {
    ...lessonView(request.say, request.user, stage, badges),
    inPlace: args.length > 0 && request.isOnPrivateMessage,
  };
};
