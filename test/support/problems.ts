import { FEATURES } from "../../src/app/features.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import { refusalOf } from "../../src/platform/discord/interactions/failures.ts";

/** The problem that `action` is refused with, or else what it gave. */
export function outcome(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}

/** What a player who speaks that language is told of a problem. */
export const refusalText = (say, problem) => refusalOf(say, problem, FEATURES).embed.description;
