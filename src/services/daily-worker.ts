import { randomInt } from "node:crypto";
import { findDeal } from "../core/dominoes/daily/find.ts";
import { answerQuestions } from "../runtime/thread.ts";

// Daily deals are found on this thread, so that the search holds up no bet and no table's move.
answerQuestions(() => findDeal((below) => randomInt(below)));
