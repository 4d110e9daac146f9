// What the passing of time does to a table.

import { DAY_MS, HOUR_MS } from "../../../../platform/basics/time.ts";
import { downtimeSince, type Uptime } from "../../../../platform/basics/uptime.ts";
import { mayTakeDays, timesAt } from "./pace.ts";
import type { Table } from "./table.ts";
import { hasClock, idleDeadline, withNewPingNeeded } from "./turns.ts";

/** No deadline at a slow table falls sooner than this after Pips is back. */
export const GRACE_MS = HOUR_MS;
/** A tournament ends its own tables, so this only clears away one whose tournament was lost. */
const TOURNAMENT_TABLE_KEPT_MS = 30 * DAY_MS;

/** The table with its deadlines put off, where Pips could not answer before them; otherwise the same table. */
export function withDeadlinesMoved(before: Table, now: number, uptime: Uptime): Table {
  const table = withClosingPutOff(before, now, uptime);
  const deadline = idleDeadline(table);
  if (!mayTakeDays(table)) {
    const wasInterrupted = deadline !== null && (table.toldAt as number) < uptime.since;
    return wasInterrupted ? withNewPingNeeded(table, now) : table;
  }
  const earliest = uptime.since + GRACE_MS;
  if (deadline !== null && deadline < earliest) return { ...table, toldAt: earliest - timesAt(table).moveMs };
  if (table.openUntil === undefined || table.openUntil >= earliest) return table;
  return { ...table, heldUntil: table.heldUntil && earliest, openUntil: earliest };
}

/** Time when Pips could not answer does not count towards closing a table. */
function withClosingPutOff(table: Table, now: number, uptime: Uptime): Table {
  if (table.openUntil !== undefined || now < closesAt(table)) return table;
  const keptUntil = lastUse(table) + keptMs(table) + downtimeSince(lastUse(table), uptime);
  return keptUntil > now ? { ...table, keptUntil } : table;
}

/** A turn with a clock counts as use, so no table closes before a deadline that it has announced. */
function lastUse(table: Table): number {
  return hasClock(table) ? Math.max(table.touchedAt, table.toldAt ?? table.turnBeganAt) : table.touchedAt;
}

function keptMs(table: Table): number {
  return table.tournamentMatch ? TOURNAMENT_TABLE_KEPT_MS : timesAt(table).untouchedMs;
}

export function closesAt(table: Table): number {
  return table.openUntil ?? Math.max(lastUse(table) + keptMs(table), table.keptUntil ?? 0);
}

/** When a lobby's holds lapse, the mover's time is up, or the table may close. */
export function nextDueAt(table: Table): number {
  return Math.min(closesAt(table), table.heldUntil ?? idleDeadline(table) ?? Number.POSITIVE_INFINITY);
}
