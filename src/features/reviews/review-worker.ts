import { answerQuestions, lowerThreadPriority } from "../../platform/runtime/thread.ts";
import type { OwnMatch } from "../dominoes/rules/index.ts";
import { reviewOf } from "./rules/review.ts";

lowerThreadPriority();
answerQuestions(({ match, seat }: OwnMatch) => reviewOf(match, seat));
