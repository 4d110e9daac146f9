// Why a hand scored what it did, as a sum that a beginner can check against the tiles.

import { sum } from "../../../platform/basics/sum.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { lines, shortened } from "../../../platform/views/text.ts";
import { openEnds } from "../rules/match/layout.ts";
import { ruleSetOf, sideOf } from "../rules/match/rules.ts";
import { blockWeights, isCounted } from "../rules/match/scoring.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import type { HandResult } from "../rules/match/state.ts";
import { pipsIn } from "../rules/match/tile.ts";
import { makerName, type Player, seatName, sideName } from "./names.ts";

/** With more tiles than this in several hands, the sum has one term for each hand. */
const MOST_TERMS = 8;
/** A longer name would cost a phone a line. */
const NAME_ROOM = 12;

/** The reader's seat is spoken to as "you". A text for everyone has no seat. */
type Reader = Pick<SeatView, "rules" | "seat">;
type Won = HandResult & { winner: number };

export function handSum(say: Say, reader: Reader, seated: Player[], result: HandResult): string {
  const players = seated.map((one) => (one.isComputer ? one : { ...one, name: shortened(one.name, NAME_ROOM) }));
  const { winner, ending, bonus, points, hands } = result;
  if (winner === null) return say("sum.tied", { pips: blockWeights(reader.rules, hands.map(pipsIn)).join(" / ") });
  const won = { ...result, winner };
  if (ending === "target") return targetLines(say, reader, players, won);
  const { text, isYou } = (ending === "out" ? goingOut : block)(say, reader, players, won);
  const base = points - (bonus?.points ?? 0);
  return lines(
    say(isYou ? "sum.scores.you" : "sum.scores", { ending: text, what: winnings(say, reader, won, base) }),
    bonus &&
      say("sum.bonus", { bonus: say(`bonus.${bonus.name}`), points: bonus.points, sum: added([base, bonus.points]) }),
  );
}

interface Ending {
  text: string;
  isYou: boolean;
}

function goingOut(say: Say, { seat }: Reader, players: Player[], { winner, happenings }: Won): Ending {
  if (winner === seat) return { text: say("sum.out.you"), isYou: true };
  const [last, seated] = [happenings.at(-1), seatName(players, winner)];
  const name = last ? makerName(players, last) : seated;
  const isComputer = players[winner]?.isComputer && name === seated;
  return { text: say(isComputer ? "sum.out.computer" : "sum.out", { name }), isYou: false };
}

function block(say: Say, { rules, seat }: Reader, players: Player[], { winner, hands }: Won): Ending {
  const [weights, side] = [blockWeights(rules, hands.map(pipsIn)), sideOf(rules, winner)];
  const pips = { own: weights[side] ?? 0, others: say.list(weights.toSpliced(side, 1).map(String)) };
  const isBySide = ruleSetOf(rules).blockGoesTo === "lightest-side";
  const isShared = isBySide && rules.partners;
  if (winner === seat && !isShared) return { text: say("sum.blocked.you", pips), isYou: true };
  const key = isShared ? "sum.blocked.side" : isBySide ? "sum.blocked" : "sum.blocked.lightest-hand";
  return { text: say(key, { ...pips, name: seatName(players, winner) }), isYou: false };
}

/** `points` is what the hand scored before any bonus. */
function winnings(say: Say, { rules, seat }: Reader, { winner, hands, ending }: Won, points: number): string {
  const { handScoring } = ruleSetOf(rules);
  if ("points" in handScoring) return say("sum.fixed", { points });
  const { roundedTo, pipsOf } = handScoring;
  const seats = [...hands.keys()].filter((at) => hands[at]?.length && isCounted(rules, pipsOf, winner, at));
  const counted = seats.map((at) => hands[at] ?? []);
  const byTile = counted.flat().map((tile) => pipsIn([tile]));
  const terms = byTile.length > MOST_TERMS && counted.length > 1 ? counted.map(pipsIn) : byTile;
  const working = sum(terms) === points ? added(terms) : say("sum.rounded", { sum: added(terms), roundedTo, points });
  if (seats.length > 1 || seats[0] !== seat) return say(`sum.pips.${pipsOf}`, { sum: working });
  return say(ending === "out" ? "sum.pips.yours" : "sum.pips.yours.blocked", { sum: working });
}

function targetLines(say: Say, { rules }: Reader, players: Player[], { hand, winner, bonus, layout }: Won): string {
  const counts = openEnds(layout, rules).map((end) => end.counts);
  return lines(
    say("match.last-hand.target", { side: sideName(say, players, rules, sideOf(rules, winner)), hand }),
    bonus
      ? say("match.bonus.winning", { bonus: say(`bonus.${bonus.name}`), points: bonus.points })
      : say("sum.ends", { sum: added(counts) }),
  );
}

function added(terms: number[]): string {
  return terms.length > 1 ? `${terms.join(" + ")} = ${sum(terms)}` : String(sum(terms));
}
