import { RuleError } from "../../src/core/problem.ts";

/** The problem that `action` is refused with, or else what it gave. */
export function outcome(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof RuleError) return error.problem;
    throw error;
  }
}
