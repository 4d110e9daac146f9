// What the passing of time does to a table.

import { DAY_MS, HOUR_MS, isFromWrongClock } from "../time.ts";
import { TIMES, timesAt } from "./pace.ts";
import type { Table } from "./table.ts";
import { idleDeadline } from "./turns.ts";

/** However often Pips restarts, an untouched live table is kept no longer than this. */
export const LONGEST_UNTOUCHED_MS = 7 * DAY_MS;
/** No deadline at a slow table falls sooner than this after Pips is back. */
export const GRACE_MS = HOUR_MS;

/** Since when Pips has been able to answer. The time before counts against nobody. */
export interface Uptime {
  since: number;
  /** The same, but overlooking short breaks. */
  steadySince: number;
  /** The same as `since`, but overlooking a step of the clock in which no time passed. */
  backAt: number;
}

/** The table with its deadlines put off, where Pips could not answer before them; otherwise the same table. */
export function withDeadlinesMoved(table: Table, now: number, { since, backAt }: Uptime): Table {
  const isTimed = idleDeadline(table) !== null;
  if (!table.isSlow) return isTimed && table.turnBeganAt < since ? { ...table, turnBeganAt: now } : table;
  const earliest = backAt + GRACE_MS;
  if (nextDueAt(table) >= earliest) return table;
  return {
    ...table,
    turnBeganAt: isTimed ? Math.max(table.turnBeganAt, earliest - TIMES.slow.moveMs) : table.turnBeganAt,
    touchedAt: Math.max(table.touchedAt, earliest - TIMES.slow.untouchedMs),
    heldUntil: table.heldUntil && earliest,
    openUntil: table.openUntil && earliest,
  };
}

function closesAt(table: Table): number {
  return table.openUntil ?? table.touchedAt + timesAt(table).untouchedMs;
}

export function isUntouched(table: Table, now: number, { steadySince }: Uptime): boolean {
  if (now < closesAt(table)) return false;
  return table.isSlow || now - steadySince >= TIMES.live.untouchedMs || now - table.touchedAt >= LONGEST_UNTOUCHED_MS;
}

/** The table with its times brought back to now, if a wrong clock put them ahead; otherwise the same table. */
export function withTimesMended(table: Table, now: number): Table {
  if (!isFromWrongClock(Math.max(table.touchedAt, table.turnBeganAt), now)) return table;
  return {
    ...table,
    touchedAt: now,
    turnBeganAt: now,
    heldUntil: table.heldUntil && now,
    openUntil: table.openUntil && now + TIMES.slow.holdMs,
  };
}

/** When a lobby's holds lapse, the mover's time is up, or the table may close. */
export function nextDueAt(table: Table): number {
  return Math.min(closesAt(table), table.heldUntil ?? idleDeadline(table) ?? Number.POSITIVE_INFINITY);
}
