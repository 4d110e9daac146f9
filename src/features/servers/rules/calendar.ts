// Days and seasons turn at midnight in a server's time zone. All times are milliseconds since 1970.

import { Temporal } from "temporal-polyfill";

export interface Day {
  from: number;
  until: number;
}

/** The latest day of each zone is cached, as every bet under a daily limit needs it and working it out is slow. */
const latestDays = new Map<string, Day>();

function dateAt(time: number, zone: string): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).toPlainDate();
}

/** Midnight or, where the clocks skip midnight, the day's first moment. */
function startOf(date: Temporal.PlainDate, zone: string): number {
  return date.toZonedDateTime(zone).epochMilliseconds;
}

export function dayAt(time: number, zone: string): Day {
  const latest = latestDays.get(zone);
  if (latest && latest.from <= time && time < latest.until) return latest;
  const date = dateAt(time, zone);
  const day = { from: startOf(date, zone), until: startOf(date.add({ days: 1 }), zone) };
  latestDays.set(zone, day);
  return day;
}

const FIRST_DATE = new Temporal.PlainDate(1970, 1, 1);

/** The zone's date, in days since 1970. */
export function dayNumberAt(time: number, zone: string): number {
  return dateAt(time, zone).since(FIRST_DATE).days;
}

export function endOfDay(dayNumber: number, zone: string): number {
  return startOf(FIRST_DATE.add({ days: dayNumber + 1 }), zone);
}

/** The first midnight after `time` that begins a Monday (weekly) or a month (monthly). */
export function deadlineAfter(time: number, length: "weekly" | "monthly", zone: string): number {
  const date = dateAt(time, zone);
  return startOf(
    length === "weekly" ? date.add({ days: 8 - date.dayOfWeek }) : date.with({ day: 1 }).add({ months: 1 }),
    zone,
  );
}

/** Given a midnight in the zone `from`, the start of the same date in the zone `to`. */
export function midnightMoved(midnight: number, from: string, to: string): number {
  return startOf(dateAt(midnight, from), to);
}

/** How many minutes the zone's clocks are ahead of UTC. */
export function offsetAt(time: number, zone: string): number {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).offsetNanoseconds / 60e9;
}

/** The zone of this name, in its usual case, if there is one. */
export function zoneNamed(name: string): string | undefined {
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).timeZoneId;
  } catch {
    return undefined;
  }
}
