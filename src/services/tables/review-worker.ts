import type { Match } from "../../core/dominoes/match/log.ts";
import { reviewOf } from "../../core/dominoes/review/review.ts";
import { answerQuestions, giveWay } from "../../runtime/thread.ts";

/** A finished match, and the seat of whoever asks about it. */
export interface OwnMatch {
  match: Match;
  seat: number;
}

giveWay();
answerQuestions(({ match, seat }: OwnMatch) => reviewOf(match, seat));
