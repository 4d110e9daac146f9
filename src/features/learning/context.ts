import { LazyThread } from "../../platform/runtime/thread.ts";
import type { SeatView } from "../dominoes/index.ts";
import type { TournamentsContext } from "../tournaments/index.ts";
import type { Hint } from "./rules/hint.ts";

export function learningServices() {
  return { hints: new LazyThread<SeatView, Hint>("features/learning/hint-worker") };
}

export type LearningContext = TournamentsContext & ReturnType<typeof learningServices>;
