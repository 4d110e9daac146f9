import { lessonAfter } from "../../src/features/learning/rules/lesson.ts";
import { lessonView, movesIn } from "../../src/features/learning/views/lesson.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";

/** Nothing is stored: each button's id has all the learner's moves so far. With none, it begins the lesson. */
export const lesson: ButtonHandler<unknown> = async (request, _context, args) => {
  const stage = lessonAfter(movesIn(args));
  if (!stage) throw new Refusal({ kind: "unknown-button" });
  return { ...lessonView(request.say, request.user, stage), inPlace: args.length > 0 && request.isOnPrivateMessage };
};
