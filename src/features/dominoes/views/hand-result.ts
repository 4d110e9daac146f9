// How hands ended, in words. Each bonus is announced by the name that its own players give it.

import type { APIEmbedField } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { FIELD_LIMIT, wideField } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import { type Rules, ruleSetOf, sideOf } from "../rules/match/rules.ts";
import { isSixLove } from "../rules/match/scoring.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import type { HandScoreline } from "../rules/match/state.ts";
import { handSum } from "./hand-sum.ts";
import { type Player, seatName, sideName } from "./names.ts";

export function lastHandField(
  say: Say,
  { lastHand, rules, scores, winner, seat }: SeatView,
  players: Player[],
): APIEmbedField[] {
  if (!lastHand) return [];
  const sixLove = winner !== null && isSixLove(rules, scores) && say("match.six-love");
  const result = handSum(say, { rules, seat }, players, lastHand);
  return [wideField(say("match.last-hand"), lines(result, lastHand.isWiped && say("match.wiped"), sixLove))];
}

export function earlierHandsField(say: Say, rules: Rules, players: Player[], hands: HandScoreline[]): APIEmbedField[] {
  const texts = hands.map((hand) => resultLines(say, players, rules, hand));
  while (lines(...texts).length > FIELD_LIMIT) texts.shift();
  return texts.length > 0 ? [wideField(say("match.earlier-hands"), lines(...texts))] : [];
}

/** An earlier hand's tiles are not kept, so it has no sum. Its points have its bonus in them already. */
function resultLines(say: Say, players: Player[], rules: Rules, result: HandScoreline): string {
  const { bonus, ending, isWiped } = result;
  const key = ending === "target" ? "match.bonus.winning" : "match.bonus.included";
  return lines(
    outcomeLine(say, players, rules, result),
    bonus && say(key, { bonus: say(`bonus.${bonus.name}`), points: bonus.points }),
    isWiped && say("match.wiped"),
  );
}

function outcomeLine(say: Say, players: Player[], rules: Rules, result: HandScoreline): string {
  const { hand, ending, winner, points } = result;
  if (winner === null) return say("match.last-hand.tied", { hand });
  const [name, side] = [seatName(players, winner), sideName(say, players, rules, sideOf(rules, winner))];
  if (ending === "out") return say("match.last-hand.out", { name, hand, points });
  if (ending === "target") return say("match.last-hand.target", { side, hand });
  return ruleSetOf(rules).blockGoesTo === "lightest-hand"
    ? say("match.last-hand.blocked.lightest-hand", { name, hand, points })
    : say("match.last-hand.blocked", { side, hand, points });
}
