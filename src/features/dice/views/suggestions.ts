import { foldAmount } from "../../../platform/basics/notation.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { LONGEST_SUGGESTION, type Suggestion } from "../../../platform/views/suggestions.ts";
import { isolated, oneLine, shortened } from "../../../platform/views/text.ts";
import { suitedBets } from "../rules/bets.ts";
import { mostBet } from "../rules/game.ts";
import { parseBet } from "../rules/pots/amount.ts";
import type { DiceProblem } from "../rules/refusal.ts";
import { DiceRefusal } from "../rules/refusal.ts";
import { exampleBets, usualWord } from "./amount-refusals.ts";

const LABELS = ["comes-to", "sum", "quit", "out-of-range", "ambiguous", "incomplete", "not-a-bet"] as const;
const labelPatterns = new WeakMap<Say, RegExp[]>();

/** Suggests bets, each with the sum it comes to. Discord preselects the first, so that one must never be a surprise. */
export function betSuggestions(say: Say, entered: string, pot: number, maxBet: number): Suggestion[] {
  const typed = withoutLabel(say, entered);
  const most = mostBet(pot, maxBet);
  const betOf = (text: string): number | DiceProblem => {
    try {
      return parseBet(text, pot, most, say.notation);
    } catch (error) {
      if (error instanceof DiceRefusal) return error.problem;
      throw error;
    }
  };
  const suggestion = (value: string): Suggestion => {
    const bet = betOf(value);
    const shown = isolated(shortened(oneLine(value), 20));
    if (typeof bet !== "number") return { value, name: refusedLabel(say, shown, bet, exampleBets(say, pot, most)) };
    const sums = { typed: shown, bet: say.money(bet), pot: say.money(pot), most: say.money(most) };
    if (bet < 0 || bet > most) return { value, name: say("suggestion.out-of-range", sums) };
    if (bet === 0) return { value, name: say("suggestion.quit", sums) };
    return { value, name: say(value === String(bet) ? "suggestion.sum" : "suggestion.comes-to", sums) };
  };

  const words = ["10%", "25%", usualWord(say, "typed.half"), usualWord(say, "typed.all")];
  const begun = foldAmount(typed);
  const offers = [...suitedBets(pot, maxBet).map(String), ...words].filter(
    (value) => foldAmount(value).startsWith(begun) && foldAmount(value) !== begun && Number(betOf(value)) <= most,
  );
  const isUnfinishedWord = typeof betOf(typed) !== "number" && offers.length > 0;
  return (typed === "" || isUnfinishedWord || typed.length > 100 ? offers : [typed, ...offers]).map(suggestion);
}

function refusedLabel(say: Say, typed: string, problem: DiceProblem, examples: string[]): string {
  if (problem.kind === "incomplete-amount") return say("suggestion.incomplete", { typed });
  if (problem.kind !== "ambiguous-amount")
    return say("suggestion.not-a-bet", { typed, examples: examples.join(say("separator")) });
  // A reading can be far above any pot, and too long for a label.
  const [one = "", other = ""] = problem.readings.map((reading) => shortened(say.money(reading), 16));
  return say("suggestion.ambiguous", { typed, one, other });
}

/**
 * Takes the amount out of a suggestion's label. When a command is pasted, Discord sends the label in place of the
 * value.
 */
export function withoutLabel(say: Say, typed: string): string {
  if (typed.length > LONGEST_SUGGESTION || !typed.includes(" ")) return typed;
  const patterns = labelPatterns.get(say) ?? LABELS.map((label) => labelPattern(say, label));
  labelPatterns.set(say, patterns);
  const text = typed.replace(/\s+/g, " ").trim();
  const found = patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  // A long amount is cut short in its label, and then only the sum tells what it was.
  const isWhole = found?.typed !== undefined && !found.typed.includes("…");
  const amount = isWhole ? found.typed : found?.bet;
  return amount === undefined ? typed : withoutLabel(say, amount);
}

/** Matches a label whatever its arguments were, and names each of them. */
function labelPattern(say: Say, label: (typeof LABELS)[number]): RegExp {
  const slots = {
    typed: "<typed>",
    bet: "<bet>",
    pot: "<pot>",
    most: "<most>",
    examples: "<examples>",
    one: "<one>",
    other: "<other>",
  };
  const source = say(`suggestion.${label}`, slots)
    .replace(/\s+/g, " ")
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/<(typed|examples|one|other)>/g, "(?<$1>.+)")
    .replace(/<(bet|pot|most)>/g, (_, name: string) => `(?<${name}>[$\\d., ]+)`);
  return new RegExp(`^${source}$`);
}
