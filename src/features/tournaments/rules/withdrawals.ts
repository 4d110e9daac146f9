// What a withdrawal does to the matches of a league or a night in person.

import { attemptAt } from "./attempts.ts";
import { hasWithdrawal, sidesOf, unplayed, withWalkover } from "./matches.ts";
import { accepted, openReport } from "./reports.ts";
import type { MatchNumber, Tournament } from "./tournament.ts";
import { seatsItsTables } from "./tournament.ts";

/**
 * The matches that a withdrawal has decided. One that has a table gets its result there, and a report by the side that
 * withdrew is still the other side's to answer.
 */
export function forfeitsOwed(tournament: Tournament): MatchNumber[] {
  if (seatsItsTables(tournament)) return [];
  return unplayed(tournament).filter((at) => {
    if (!hasWithdrawal(tournament, at) || attemptAt(tournament, at).tableId) return false;
    const report = openReport(tournament, at);
    return !report || sidesOf(tournament, at)[1 - report.side]?.isWithdrawn;
  });
}

/** A side that leaves with a report unanswered accepts it. Otherwise its match goes to the side that stays. */
export function withForfeits(before: Tournament, now: number): Tournament {
  return forfeitsOwed(before).reduce((tournament, at) => {
    const [report, stayers] = [openReport(tournament, at), sidesOf(tournament, at).map((one) => !one.isWithdrawn)];
    return report ? accepted(tournament, report, "confirmed", now) : withWalkover(tournament, at, stayers, now);
  }, before);
}
