import { suitedBets } from "../../core/dice/bets.ts";
import { mostBet } from "../../core/dice/game.ts";
import { parseBet } from "../../core/pots/amount.ts";
import { money } from "../../core/pots/money.ts";
import { Refusal } from "../../core/refusal.ts";
import { oneLine, shortened } from "../text.ts";

export interface Suggestion {
  name: string;
  value: string;
}

const WORDS = ["10%", "25%", "half", "all"];

/** What each way of saying a bet comes to. Discord preselects the first, so that one is never a surprise. */
export function betSuggestions(typed: string, pot: number, maxBet: number): Suggestion[] {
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
    const label = shortened(oneLine(value), 20);
    if (bet === undefined) return { value, name: `${label} is not a bet: try 10, half or 25%` };
    if (bet < 0 || bet > most) return { value, name: `${label} is out of range: you can bet $1 to ${money(most)}` };
    if (bet === 0) return { value, name: `${label} quits, and keeps your ${money(pot)}` };
    return { value, name: `${value === String(bet) ? "" : `${label} = `}${money(bet)} of your ${money(pot)}` };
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
