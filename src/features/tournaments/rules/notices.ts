// The pings that a league or a night in person owes, besides its card.

import { endsAtIfReminded, isLeague, reminderName, toBeRemindedOf, withLeague } from "./league.ts";
import { unplayed } from "./matches.ts";
import { reportNamed } from "./reports.ts";
import type { MatchNumber, Report, Tournament } from "./tournament.ts";
import { isInLastRound } from "./tournament.ts";

/** With pairs that is 40 pings, which leaves their message room for long names. */
const TABLES_IN_A_NOTICE = 10;

/** A notice is posted once, and is known by its name: a report's id, or one that begins with its round. */
export type Notice = { name: string } & (
  | { kind: "seating" | "time" | "reminder"; matches: MatchNumber[] }
  | { kind: "disputed" | "stood"; report: Report }
);

export function noticesOwed(tournament: Tournament): Notice[] {
  const { reports = [], told = [] } = tournament;
  const aboutReports = reports.flatMap((report): Notice[] =>
    report.fate === "disputed" || report.fate === "stood" ? [{ name: report.id, kind: report.fate, report }] : [],
  );
  return [...aboutRound(tournament), ...aboutReports].filter(({ name }) => !told.includes(name));
}

function aboutRound(tournament: Tournament): Notice[] {
  if (isLeague(tournament)) {
    const matches = toBeRemindedOf(tournament);
    return matches.length > 0 ? [{ name: reminderName(tournament), kind: "reminder", matches }] : [];
  }
  if (!tournament.isInPerson) return [];
  const kind = tournament.rounds.at(-1)?.isTimeUp ? "time" : "seating";
  const byName = new Map<string, MatchNumber[]>();
  for (const at of unplayed(tournament)) {
    const name = `${at.round}:${kind}:${Math.ceil(at.table / TABLES_IN_A_NOTICE)}`;
    byName.set(name, [...(byName.get(name) ?? []), at]);
  }
  return [...byName].map(([name, matches]) => ({ name, kind, matches }));
}

export function withTold(before: Tournament, { name, kind }: Notice, now: number): Tournament {
  const isCurrent = (one: string): unknown => one.startsWith(`${before.rounds.length}:`) || reportNamed(before, one);
  const tournament = { ...before, told: [...(before.told ?? []), name].filter(isCurrent) };
  const isLastReminder = kind === "reminder" && isLeague(tournament) && isInLastRound(tournament);
  return isLastReminder ? withLeague(tournament, { endsAt: endsAtIfReminded(tournament, now) }) : tournament;
}
