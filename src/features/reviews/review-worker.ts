import { answerQuestions, giveWay } from "../../platform/runtime/thread.ts";
import type { OwnMatch } from "../dominoes/rules/index.ts";
import { reviewOf } from "./rules/review.ts";

giveWay();
answerQuestions(({ match, seat }: OwnMatch) => reviewOf(match, seat));
