import { Refusal } from "../../src/platform/basics/refusal.ts";

/** The problem that `action` is refused with, or else what it gave. */
export function outcome(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}
