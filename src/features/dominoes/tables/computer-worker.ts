import { randomInt } from "node:crypto";
import { seeded } from "../../../platform/basics/random.ts";
import { answerQuestions } from "../../../platform/runtime/thread.ts";
import type { Level } from "../rules/computer/computer.ts";
import { STRATEGIES } from "../rules/computer/computer.ts";
import type { SeatView } from "../rules/match/seat-view.ts";

export interface Puzzle {
  view: SeatView;
  level: Level;
}

// The computer thinks on this thread, and is sent nothing but its seat's view.
answerQuestions(({ view, level }: Puzzle) => STRATEGIES[level](view, seeded(randomInt(2 ** 31))));
