import { randomInt } from "node:crypto";
import { answerQuestions, giveWay } from "../../platform/runtime/thread.ts";
import { findDeal } from "./rules/find.ts";

// Daily deals are found on this thread, so that the search holds up no bet and no table's move.
giveWay();
answerQuestions(() => findDeal((below) => randomInt(below)));
