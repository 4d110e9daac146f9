import { randomInt } from "node:crypto";
import { findDeal } from "../core/dominoes/daily/find.ts";
import { answerQuestions, giveWay } from "../runtime/thread.ts";

// Daily deals are found on this thread, so that the search holds up no bet and no table's move.
giveWay();
answerQuestions(() => findDeal((below) => randomInt(below)));
