// Days and seasons turn at midnight in a server's time zone. All times are milliseconds since 1970.

import { Temporal } from "temporal-polyfill";
import { Refusal } from "../refusal.ts";
import { foldTyped } from "../typed.ts";

export interface Day {
  from: number;
  until: number;
}

/** Every bet under a limit asks for the day, and working one out is slow. */
const latestDays = new Map<string, Day>();

function dateAt(time: number, zone: string): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).toPlainDate();
}

/** Where the clocks skip midnight, this is the day's first moment. */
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

/** The first start of a Monday, or of a 1st, after `time`. */
export function deadlineAfter(time: number, length: "weekly" | "monthly", zone: string): number {
  const date = dateAt(time, zone);
  return startOf(
    length === "weekly" ? date.add({ days: 8 - date.dayOfWeek }) : date.with({ day: 1 }).add({ months: 1 }),
    zone,
  );
}

/** The start of the same date somewhere else. */
export function midnightMoved(midnight: number, from: string, to: string): number {
  return startOf(dateAt(midnight, from), to);
}

/** "são paulo" as `Sao_Paulo` would be searched for. */
function searchable(text: string): string {
  return foldTyped(text)
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .replace(/ ?\/ ?/g, "/")
    .replaceAll(" ", "_")
    .toLowerCase();
}

/** The zones that `typed` could mean, a name or a city that it is exactly first. */
export function zonesLike(typed: string): string[] {
  const text = searchable(typed);
  const listed = ["UTC", ...Intl.supportedValuesOf("timeZone")].filter((zone) => zone.toLowerCase().includes(text));
  return [...new Set([...exactZones(text), ...listed])];
}

export function parseTimeZone(typed: string): string {
  const [zone, other] = exactZones(searchable(typed));
  if (!zone || other) throw new Refusal({ kind: "not-a-time-zone", typed });
  return zone;
}

function exactZones(text: string): string[] {
  const cities = Intl.supportedValuesOf("timeZone").filter((zone) => zone.toLowerCase().endsWith(`/${text}`));
  // An offset or a date would be taken for a zone too, and would not follow the clocks.
  if (cities.length > 0 || !/^[a-z]/.test(text)) return cities;
  try {
    return [Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(text).timeZoneId];
  } catch {
    return [];
  }
}
