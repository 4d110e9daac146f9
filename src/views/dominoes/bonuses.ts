// Each bonus is announced by the name that its own players give it.

import type { Bonus } from "../../core/dominoes/match/rules.ts";
import { isSixLove } from "../../core/dominoes/match/scoring.ts";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import type { Say } from "../../languages/language.ts";

export function bonusLine(say: Say, name: string, bonus: Bonus): string {
  return say("match.bonus", { bonus: say(`bonus.${bonus.name}`), name, points: bonus.points });
}

/** What was special about the last hand's end. Its score has the bonus in it already. */
export function lastHandHonours(say: Say, { lastHand, rules, scores, winner }: SeatView): string[] {
  const honours = [];
  if (lastHand?.bonus) {
    const { name, points } = lastHand.bonus;
    const key = lastHand.ending === "target" ? "match.bonus.winning" : "match.bonus.included";
    honours.push(say(key, { bonus: say(`bonus.${name}`), points }));
  }
  if (winner !== null && isSixLove(rules, scores)) honours.push(say("match.six-love"));
  return honours;
}
