import { answerQuestions, giveWay } from "../../platform/runtime/thread.ts";
import type { Match } from "../dominoes/rules/match/log.ts";
import { reviewOf } from "./rules/review.ts";

/** A finished match, and the seat of whoever asks about it. */
export interface OwnMatch {
  match: Match;
  seat: number;
}

giveWay();
answerQuestions(({ match, seat }: OwnMatch) => reviewOf(match, seat));
