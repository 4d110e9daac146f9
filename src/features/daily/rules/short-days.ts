// The days that a change of time zone shortens or skips. They count against nobody's streak.

import type { LogEntry } from "../../servers/rules/index.ts";
import { dayNumberAt, offsetAt } from "../../servers/rules/index.ts";

export interface ZoneMove {
  at: number;
  from: string;
  to: string;
}

/** A server's time zone, and the changes that led to it, oldest first. */
export interface Zones {
  current: string;
  moves: ZoneMove[];
}

export interface DealDay {
  /** The deal's date, in days since 1970. */
  day: number;
  /** The short days in a row that end with this day or the one before. */
  shortDays?: number[];
}

export function zoneMovesIn(entries: LogEntry[]): ZoneMove[] {
  return entries.flatMap((entry) =>
    entry.action === "settings" && entry.before && entry.before.timeZone !== entry.settings.timeZone
      ? [{ at: entry.at, from: entry.before.timeZone, to: entry.settings.timeZone }]
      : [],
  );
}

function daysFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
}

/**
 * The short days that matter to streaks on `day`. `ended` is the latest deal, which ran its full length whatever the
 * time zone did.
 */
export function shortDaysOn(day: number, ended: (DealDay & { until: number }) | undefined, zones: Zones): number[] {
  const since = zones.moves.filter(({ at }) => at >= (ended?.until ?? 0));
  const first = ended ? ended.day + 1 : 0;
  // These days had already begun, in the time zone then in use, before the last deal ended.
  const overrun = ended ? daysFrom(first, dayNumberAt(ended.until - 1, since[0]?.from ?? zones.current)) : [];
  const cut = since
    .filter(({ at, from, to }) => offsetAt(at, to) > offsetAt(at, from))
    .flatMap(({ at, from, to }) => daysFrom(Math.max(first, dayNumberAt(at, from)), dayNumberAt(at - 1, to)));
  const short = new Set([...(ended?.shortDays ?? []), ...overrun, ...cut]);
  return daysFrom(lastFullDay({ day, shortDays: [...short] }) + 1, day).filter((one) => short.has(one));
}

/** The latest day before this one that was not short. Missing that day ends a streak. */
export function lastFullDay({ day, shortDays = [] }: DealDay): number {
  let full = day - 1;
  while (shortDays.includes(full)) full -= 1;
  return full;
}
