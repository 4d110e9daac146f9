import { randomInt } from "node:crypto";
import { answerQuestions, lowerThreadPriority } from "../../platform/runtime/thread.ts";
import { findDeal } from "./rules/find.ts";

// Daily deals are found on this thread, so that the search holds up no bet and no table's move.
lowerThreadPriority();
answerQuestions(() => findDeal((below) => randomInt(below)));
