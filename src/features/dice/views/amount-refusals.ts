import type { Say } from "../../../platform/languages/language.ts";
import { lines, quoted } from "../../../platform/views/text.ts";
import { MAX_POT } from "../../servers/index.ts";
import { suitedBets } from "../rules/bets.ts";
import { parseBet } from "../rules/pots/amount.ts";
import type { AmountOption, DiceProblem } from "../rules/refusal.ts";

type AmountProblem = Extract<DiceProblem, { option: AmountOption }>;

/** What is wrong with an amount, then what its option takes. */
export function amountRefusal(say: Say, problem: AmountProblem): string {
  const { option } = problem;
  const advice =
    option.name === "bet"
      ? say("amount.bet", {
          examples: exampleBets(say, option.pot, option.most)
            .map((bet) => `\`${bet}\``)
            .join(say("separator")),
        })
      : say(`amount.${option.name}`);
  return lines(fault(say, problem), advice);
}

/** Ways to write a bet, each of which would be played. */
export function exampleBets(say: Say, pot: number, most: number): string[] {
  const shares = ["25%", usualWord(say, "typed.half")].filter(
    (share) => parseBet(share, pot, most, say.notation) <= most,
  );
  return [String(suitedBets(pot, most)[0] ?? 1), ...shares, usualWord(say, "typed.all")];
}

/** The first of a language's words for "all" or "half", which is the one that Pips suggests. */
export function usualWord(say: Say, key: "typed.all" | "typed.half"): string {
  return say(key).replace(/,.*/, "");
}

function fault(say: Say, problem: AmountProblem): string {
  const typed = quoted(say, problem.typed);
  switch (problem.kind) {
    case "ambiguous-amount": {
      const [one, other] = problem.readings;
      return say("refusal.ambiguous-amount", { typed, one: say.money(one), other: say.money(other) });
    }
    case "sum-out-of-range":
      return say("refusal.sum-out-of-range", { typed, least: say.money(problem.least), most: say.money(MAX_POT) });
    default:
      return say(`refusal.${problem.kind}`, { typed });
  }
}
