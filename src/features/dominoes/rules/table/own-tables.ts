// How one person's tables are ordered, and which tables they may sit at together.

import { MOST_SLOW_TABLES, mayTakeDays } from "./pace.ts";
import { isFinished, seatOf, type Table, waitsFor } from "./table.ts";

/**
 * Unfinished tables come before finished ones. Then tournament tables come before live ones, live before slow, a seat
 * before an invitation, and the table that has waited longest for this person first.
 */
export function byUrgency(userId: string): (one: Table, other: Table) => number {
  const keysOf = (table: Table): number[] => [
    ...[
      isFinished(table),
      !table.tournamentMatch,
      mayTakeDays(table),
      seatOf(table, userId) === null,
      !waitsFor(table, userId),
    ].map(Number),
    waitsFor(table, userId) ? table.turnBeganAt : -table.turnBeganAt,
  ];
  return (one, other) => {
    const theirs = keysOf(other);
    return keysOf(one).reduce((order, key, at) => order || key - (theirs[at] as number), 0);
  };
}

/** Whether nobody may sit at both of these tables at once. */
export function clashes(one: Table, other: Table): boolean {
  return [one, other].every((table) => !mayTakeDays(table) && !table.tournamentMatch);
}

/** Whether someone gets up from `other` to sit at `wanted`. Finished unpaced tables would pile up for a month. */
export function givesWay(other: Table, wanted: Table): boolean {
  return clashes(wanted, other) || Boolean(wanted.isUnpaced && other.isUnpaced && isFinished(other));
}

/** Why someone who sits at `others` cannot also sit at `wanted`, if they cannot. */
export function whyNoRoom(wanted: Table, others: Table[]): "seated-elsewhere" | "too-many-slow" | undefined {
  if (others.some((other) => clashes(wanted, other))) return "seated-elsewhere";
  const slow = others.filter((other) => mayTakeDays(other) && !isFinished(other));
  return mayTakeDays(wanted) && slow.length >= MOST_SLOW_TABLES ? "too-many-slow" : undefined;
}
