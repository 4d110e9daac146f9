import { suitedBets } from "../../core/dice/bets.ts";
import { mostBet } from "../../core/dice/game.ts";
import { parseBet } from "../../core/pots/amount.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Say } from "../../languages/language.ts";
import { exampleBets } from "../amount-refusals.ts";
import { isolated, oneLine, shortened } from "../text.ts";

export interface Suggestion {
  name: string;
  value: string;
}

const WORDS = ["10%", "25%", "half", "all"];

/** What each way of saying a bet comes to. Discord preselects the first, so that one is never a surprise. */
export function betSuggestions(say: Say, typed: string, pot: number, maxBet: number): Suggestion[] {
  const most = mostBet(pot, maxBet);
  const betOf = (text: string): number | undefined => {
    try {
      return parseBet(text, pot, most);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  };
  const suggestion = (value: string): Suggestion => {
    const bet = betOf(value);
    const sums = {
      typed: isolated(shortened(oneLine(value), 20)),
      bet: say.money(bet ?? 0),
      pot: say.money(pot),
      most: say.money(most),
    };
    if (bet === undefined)
      return { value, name: say("suggestion.not-a-bet", { ...sums, examples: exampleBets(pot, most).join(", ") }) };
    if (bet < 0 || bet > most) return { value, name: say("suggestion.out-of-range", sums) };
    if (bet === 0) return { value, name: say("suggestion.quit", sums) };
    return { value, name: say(value === String(bet) ? "suggestion.sum" : "suggestion.comes-to", sums) };
  };

  const offers = [...suitedBets(pot, maxBet).map(String), ...WORDS].filter(
    (value) => value.startsWith(typed.toLowerCase()) && value !== typed.toLowerCase() && (betOf(value) ?? 0) <= most,
  );
  const isUnfinishedWord = betOf(typed) === undefined && offers.length > 0;
  return (typed === "" || isUnfinishedWord || typed.length > 100 ? offers : [typed, ...offers]).map(suggestion);
}

/** The amount within one of our own labels, which comes back in place of its value when a command is pasted. */
export function withoutLabel(typed: string): string {
  return typed.replace(/ (= \$[\d,]+ )?of your \$[\d,]+$/, "");
}
