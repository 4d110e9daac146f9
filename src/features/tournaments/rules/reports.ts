// A score that one side reports, and the other confirms or disputes.

import { DAY_MS, HOUR_MS } from "../../../platform/basics/time.ts";
import { attemptAt, withAttempt } from "./attempts.ts";
import type { SideInMatch } from "./matches.ts";
import { isSameMatch, isToBePlayed, sideIn, withOutcome } from "./matches.ts";
import type { MatchNumber, Outcome, Report, Tournament } from "./tournament.ts";
import { idsOn, pairingAt, tournamentError } from "./tournament.ts";

/** In a league, a report that is unanswered for this long stands. */
export const ANSWER_WITHIN_MS = 48 * HOUR_MS;
/** One that the other side cannot be told of never stands, and is dropped after this long. */
const TELL_WITHIN_MS = 14 * DAY_MS;

/** For one side in one match. Each report pings the other side. */
const MOST_REPORTS = 5;

/** Undefined while it waits for an answer. It is dropped as soon as its match gets a result in some other way. */
export function fateOf(tournament: Tournament, report: Report): Report["fate"] {
  return report.fate ?? (isToBePlayed(tournament, report) ? undefined : "dropped");
}

export function openReports(tournament: Tournament): Report[] {
  return (tournament.reports ?? []).filter((one) => !fateOf(tournament, one));
}

export function openReport(tournament: Tournament, at: MatchNumber): Report | undefined {
  return openReports(tournament).find((one) => isSameMatch(one, at));
}

export function reportNamed({ reports = [] }: Tournament, id: string): Report | undefined {
  return reports.find((one) => one.id === id);
}

/** The ids of those who are to answer a report. */
export function askedBy(tournament: Tournament, report: Report): string[] {
  return idsOn(tournament, [pairingAt(tournament, report)?.entrants[1 - report.side] as number]);
}

export function withReport(tournament: Tournament, id: string, change: Partial<Report>): Tournament {
  return { ...tournament, reports: tournament.reports?.map((one) => (one.id === id ? { ...one, ...change } : one)) };
}

export function withoutReport(tournament: Tournament, id: string): Tournament {
  return { ...tournament, reports: tournament.reports?.filter((one) => one.id !== id) };
}

/** The scores by side, from those of one side and its rival. */
export function bySide(side: number, own: number, rivals: number): number[] {
  return side === 0 ? [own, rivals] : [rivals, own];
}

export function reportedOutcome(scores: number[]): Outcome {
  return { winner: scores.indexOf(Math.max(...scores)), how: "reported", scores };
}

/** A side's new report replaces its earlier one. One that agrees with the other side's confirms that. */
export function report(before: Tournament, at: SideInMatch, scores: number[], id: string, now: number): Tournament {
  const earlier = openReport(before, at);
  const agrees = earlier?.scores.join() === scores.join();
  if (earlier && earlier.side !== at.side) {
    if (!agrees) throw tournamentError("reported-otherwise");
    return accepted(before, earlier, "confirmed", now);
  }
  if (agrees) throw tournamentError("reported-already");
  const reports = attemptAt(before, at).reports.map((count, side) => count + Number(side === at.side));
  if (Math.max(...reports) > MOST_REPORTS) throw tournamentError("too-many-reports");
  const tournament = withAttempt(earlier ? withReport(before, earlier.id, { fate: "dropped" }) : before, at, {
    reports,
  });
  const made = { id, round: at.round, table: at.table, side: at.side, scores, madeAt: now };
  return { ...tournament, reports: [...(tournament.reports ?? []), made] };
}

export function answerReport(
  tournament: Tournament,
  id: string,
  userId: string,
  answer: "confirmed" | "disputed",
  now: number,
): Tournament {
  const found = reportNamed(tournament, id);
  if (!found || fateOf(tournament, found)) throw tournamentError("report-closed");
  const side = sideIn(tournament, found, userId);
  // A side that disputes its own report only takes it back.
  if (side === found.side && answer === "disputed") return withReport(tournament, id, { fate: "dropped" });
  if (side !== 1 - found.side) throw tournamentError("not-yours-to-confirm");
  if (answer === "confirmed") return accepted(tournament, found, answer, now);
  return withAttempt(withReport(tournament, id, { fate: answer }), found, { disputedAt: now });
}

export function accepted(tournament: Tournament, one: Report, fate: "confirmed" | "stood", now: number): Tournament {
  return withOutcome(withReport(tournament, one.id, { fate }), one, reportedOutcome(one.scores), now);
}

/** When a league's report stands or is dropped, if it has had no answer. */
export function answerDueAt({ toldAt, madeAt }: Report): number {
  return toldAt === undefined ? madeAt + TELL_WITHIN_MS : toldAt + ANSWER_WITHIN_MS;
}

export function withReportsDue(before: Tournament, now: number): Tournament {
  const settle = (tournament: Tournament, one: Report): Tournament =>
    one.toldAt === undefined
      ? withReport(tournament, one.id, { fate: "dropped" })
      : accepted(tournament, one, "stood", now);
  return openReports(before)
    .filter((one) => now >= answerDueAt(one))
    .reduce(settle, before);
}
