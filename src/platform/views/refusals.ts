import { amountRefusal } from "../../features/dice/views/amount-refusals.ts";
import { startButton } from "../../features/dice/views/game-buttons.ts";
import { MAX_POT } from "../../features/servers/rules/money.ts";
import { whichZoneText } from "../../features/servers/views/places.ts";
import type { Problem } from "../basics/refusal.ts";
import type { Say } from "../languages/language.ts";
import { type Button, type Reply, refusalView } from "./reply.ts";
import { lines, moment, person, quoted } from "./text.ts";

const SOLVED_BY_STARTING: Problem["kind"][] = [
  "no-game",
  "game-ended-by-moderator",
  "game-ended-by-season",
  "game-ended-by-round",
  "no-own-record",
  "not-your-game",
  "unknown-button",
];

export function problemView(say: Say, problem: Problem): Reply {
  return refusalView(words(say, problem), ...buttons(say, problem));
}

function buttons(say: Say, problem: Problem): Button[] {
  // The game's buttons may be from before the limit was set, and a fresh message has ones that fit.
  if (problem.kind === "bet-out-of-range" && problem.isServerLimit)
    return [startButton(say).setLabel(say("button.show-game"))];
  return SOLVED_BY_STARTING.includes(problem.kind) ? [startButton(say)] : [];
}

function words(say: Say, problem: Problem): string {
  switch (problem.kind) {
    case "not-an-amount":
    case "incomplete-amount":
    case "not-whole":
    case "not-a-sum":
    case "ambiguous-amount":
    case "sum-out-of-range":
      return amountRefusal(say, problem);
    case "empty-bet":
    case "not-a-tile":
    case "not-in-set":
      return say(`refusal.${problem.kind}`, { typed: quoted(say, problem.typed) });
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
    case "not-a-secret":
      return problem.length === 64 ? say("refusal.secret-letters") : say("refusal.secret-length", problem);
    case "leftover-command":
      return say("refusal.leftover-command", problem);
    case "no-rolls-left":
      return say("refusal.no-rolls-left", { when: moment(say, problem.until) });
    case "not-a-time-zone":
      return say("refusal.not-a-time-zone", { typed: quoted(say, problem.typed) });
    case "which-time-zone":
      return whichZoneText(say, problem);
    case "no-such-season":
      return problem.last > 0 ? say("refusal.no-such-season", problem) : say("refusal.no-past-season");
    case "no-record":
      return say("refusal.no-record", { player: person(problem.person) });
    case "no-undo":
      return say(`refusal.no-undo.${problem.why}`, { entry: String(problem.number) });
    case "undo-blocked":
      return say("refusal.undo-blocked", { entry: String(problem.number), later: String(problem.by) });
    case "seat-held":
    case "deal-tried":
    case "just-shared":
    case "recent-no-show":
      return say(`refusal.${problem.kind}`, { when: moment(say, problem.until) });
    case "cannot-post":
      return say("refusal.cannot-post", {
        permissions: say.list(problem.missing.map((name) => `**${say(`permission.${name}`)}**`)),
      });
    case "table":
      return say(`refusal.table.${problem.why}`);
    case "tournament":
      return say(`refusal.tournament.${problem.why}`);
    case "tile-count":
    case "fewer-matches":
    case "too-many-waiting":
      return say(`refusal.${problem.kind}`, problem);
    default:
      return say(`refusal.${problem.kind}`);
  }
}
