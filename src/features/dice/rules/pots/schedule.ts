// When a server's days and seasons turn, and how a change of its settings moves that.

import { DAY_MS, isFromWrongClock } from "../../../../platform/basics/time.ts";
import type { Day, Server, ServerSettings } from "../../../servers/rules/index.ts";
import { dayAt, deadlineAfter, midnightMoved } from "../../../servers/rules/index.ts";

/** A season that is begun by hand is at least this long. */
const SHORTEST_SEASON_MS = 3 * DAY_MS;
/** The longest that a newly begun season can last, plus two days for a change of time zone. */
const LONGEST_SEASON_DAYS = { weekly: 12, monthly: 36 };
const TIMED_ROLLS_A_DAY = 20;

export function today({ settings, longDay }: Server, now: number): Day {
  return longDay && now < longDay.until && !isFromWrongClock(longDay.from, now)
    ? longDay
    : dayAt(now, settings.timeZone);
}

/** How many rolls a player has each day, or 0 for no limit. */
export function rollLimit({ rollsADay, season }: ServerSettings): number {
  return rollsADay ?? (season === "manual" ? 0 : TIMED_ROLLS_A_DAY);
}

export function isDue({ endsAt }: Server, now: number): boolean {
  return endsAt !== null && now >= endsAt;
}

/** Whether only a wrong clock could have put the deadline so far off. */
export function hasImpossibleDeadline({ endsAt, settings: { season } }: Server, now: number): boolean {
  return endsAt !== null && season !== "manual" && endsAt > now + LONGEST_SEASON_DAYS[season] * DAY_MS;
}

export function nextDeadline({ season, timeZone }: ServerSettings, now: number): number | null {
  return season === "manual" ? null : deadlineAfter(now, season, timeZone);
}

export function freshDeadline(settings: ServerSettings, now: number): number | null {
  return nextDeadline(settings, now + SHORTEST_SEASON_MS - 1);
}

/** Switching to weekly or monthly seasons from any other length begins a new season. */
export function beginsSeason({ season }: ServerSettings, wanted: Partial<ServerSettings>): boolean {
  return wanted.season !== undefined && wanted.season !== "manual" && wanted.season !== season;
}

/**
 * With unlimited refills, a timed season is won by whoever keeps staking everything. So beginning one makes refills
 * daily, unless the moderator chose otherwise.
 */
export function impliesDailyRefill(settings: ServerSettings, wanted: Partial<ServerSettings>): boolean {
  return beginsSeason(settings, wanted) && wanted.refill === undefined;
}

/** Applies the given settings. A new time zone never ends a season, and never shortens a day that has limits. */
export function withSettings(server: Server, wanted: Partial<ServerSettings>, now: number): Server {
  const given = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined));
  const refill = impliesDailyRefill(server.settings, wanted) ? "daily" : server.settings.refill;
  const settings: ServerSettings = { ...server.settings, refill, ...given };
  const endsAt = settings.season === "manual" ? null : server.endsAt;
  const [from, to] = [server.settings.timeZone, settings.timeZone];
  if (from === to) return { ...server, settings, endsAt };

  const moved = endsAt && midnightMoved(endsAt, from, to);
  const changed = { ...server, settings, endsAt: moved && moved > now ? moved : endsAt };
  // If the server had no daily limits, an early midnight gives nobody an advantage.
  if (rollLimit(server.settings) === 0 && server.settings.refill !== "daily") return { ...changed, longDay: null };

  const day = today(server, now);
  // Count from the day's original end, or each change of time zone would make the day longer.
  const usualEnd = day === server.longDay ? server.longDay.usualEnd : day.until;
  const longDay = { from: day.from, usualEnd, until: dayAt(Math.max(now, usualEnd - 1), to).until };
  return { ...changed, longDay };
}
