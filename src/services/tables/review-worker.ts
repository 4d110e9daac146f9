import type { Match } from "../../core/dominoes/match/log.ts";
import { reviewOf } from "../../core/dominoes/review/review.ts";
import { answerQuestions, giveWay } from "../../runtime/thread.ts";

export interface ReviewQuestion {
  match: Match;
  seat: number;
}

giveWay();
answerQuestions(({ match, seat }: ReviewQuestion) => reviewOf(match, seat));
