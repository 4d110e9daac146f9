import type { Badge, Facts } from "../../servers/rules/index.ts";
import { lineOf } from "./payout.ts";
import type { Stats } from "./stats.ts";

/** What the latest bet in these statistics counts for. */
export function factsOfBet({ recent, streak }: Stats): Facts {
  const bet = recent.at(-1);
  return bet ? { hasBet: true, rolledTriple: lineOf(bet.dice) === "triple", winningBetsInARow: streak } : {};
}

/** Notes new badges on the rows of those who earned them, for the message that tells of it later. */
export function withBadges<Row extends { id: string; badges?: Badge[] }>(
  rows: Row[],
  earned: Map<string, Badge[]>,
): Row[] {
  return rows.map((row) => (earned.get(row.id)?.length ? { ...row, badges: earned.get(row.id) } : row));
}
