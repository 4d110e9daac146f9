// One person's tables, in the order in which they matter to them.

import { MOST_SLOW_TABLES } from "./pace.ts";
import { isFinished, seatOf, type Table, tableError, waitsFor } from "./table.ts";

/** Still to be played before over, a tournament's, then live, then slow, a seat before an invitation, and then the longest wait for them. */
export function byUrgency(userId: string): (one: Table, other: Table) => number {
  const keysOf = (table: Table): number[] => [
    ...[
      isFinished(table),
      !table.tournamentMatch,
      table.isSlow === true,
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

/** Whether a seat at the one rules out a seat at the other. */
export function clashes(one: Table, other: Table): boolean {
  return [one, other].every(({ isSlow, tournamentMatch }) => !isSlow && !tournamentMatch);
}

/** Refuses a seat at `wanted` to someone who sits at `others`. */
export function checkRoom(wanted: Table, others: Table[]): void {
  if (others.some((other) => clashes(wanted, other))) throw tableError("seated-elsewhere");
  const slow = others.filter((other) => other.isSlow && !isFinished(other));
  if (wanted.isSlow && slow.length >= MOST_SLOW_TABLES) throw tableError("too-many-slow");
}
