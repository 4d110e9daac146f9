import type { Problem } from "../../../platform/basics/refusal.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { problemText } from "../../../platform/views/refusals.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { refusalView } from "../../../platform/views/reply.ts";
import { lines, moment, person } from "../../../platform/views/text.ts";
import { MAX_POT } from "../../servers/index.ts";
import type { DiceProblem } from "../rules/refusal.ts";
import { amountRefusal } from "./amount-refusals.ts";
import { startButton } from "./game-buttons.ts";

const SOLVED_BY_STARTING: DiceProblem["kind"][] = [
  "no-game",
  "game-ended-by-moderator",
  "game-ended-by-season",
  "game-ended-by-round",
  "no-own-record",
  "not-your-game",
  "unknown-button",
];

/** Returns undefined if the problem's own sentence in the catalogue is all that needs showing. */
export function diceProblemView(say: Say, problem: DiceProblem): Reply | undefined {
  if (SOLVED_BY_STARTING.includes(problem.kind))
    return refusalView(problemText(say, problem as Problem), startButton(say));
  const text = words(say, problem);
  // The game's buttons may be from before the limit was set, and a fresh message has ones that fit.
  const isOverLimit = problem.kind === "bet-out-of-range" && problem.isServerLimit;
  const buttons = isOverLimit ? [startButton(say).setLabel(say("button.show-game"))] : [];
  return text === undefined ? undefined : refusalView(text, ...buttons);
}

function words(say: Say, problem: DiceProblem): string | undefined {
  if ("option" in problem) return amountRefusal(say, problem);
  switch (problem.kind) {
    case "change-out-of-range":
      return say("refusal.change-out-of-range", { pot: say.money(problem.pot), cap: say.money(MAX_POT) });
    case "bet-out-of-range":
      return say(problem.isServerLimit ? "refusal.over-max-bet" : "refusal.over-pot", {
        most: say.money(problem.most),
      });
    case "refill-wait":
      return lines(
        say("refusal.refill-wait", { when: moment(say, problem.until) }),
        problem.unshownSecret && say("refusal.refill-wait.secret", { secret: problem.unshownSecret }),
      );
    case "no-such-season":
      return problem.last > 0 ? say("refusal.no-such-season", problem) : say("refusal.no-past-season");
    case "no-record":
      return say("refusal.no-record", { player: person(problem.person) });
    case "no-undo":
      return say(`refusal.no-undo.${problem.why}`, { entry: String(problem.number) });
    case "undo-blocked":
      return say("refusal.undo-blocked", { entry: String(problem.number), later: String(problem.by) });
    default:
      return undefined;
  }
}
