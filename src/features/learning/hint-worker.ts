import { answerQuestions } from "../../platform/runtime/thread.ts";
import { hintFor } from "./rules/hint.ts";

// Hints are worked out on this thread, which is sent nothing but the asker's view.
answerQuestions(hintFor);
