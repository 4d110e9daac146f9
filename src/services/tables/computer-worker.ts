import { randomInt } from "node:crypto";
import type { Level } from "../../core/dominoes/computer/computer.ts";
import { STRATEGIES } from "../../core/dominoes/computer/computer.ts";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import { seeded } from "../../core/random.ts";
import { answerQuestions } from "../../runtime/thread.ts";

export interface Puzzle {
  view: SeatView;
  level: Level;
}

// The computer thinks on this thread, and is sent nothing but its seat's view.
answerQuestions(({ view, level }: Puzzle) => STRATEGIES[level](view, seeded(randomInt(2 ** 31))));
