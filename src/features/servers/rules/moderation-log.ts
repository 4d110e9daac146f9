import type { Person } from "../../../platform/basics/person.ts";
import type { Account } from "./account.ts";
import type { Server, ServerSettings } from "./server.ts";

export const KEPT_ENTRIES = 500;

export interface PotChange {
  action: "reset" | "set";
  /** Null once the player has asked to be forgotten. */
  target: Person | null;
  from: number | "no pot" | "damaged";
  to: number;
  /** What an undo goes back to; null if the player is forgotten, or their record was damaged. */
  before: Account | null;
}

export interface SeasonEnd {
  action: "reset-all";
  pots: number;
  to: number;
  season: number | null;
  /** The deadline that an undo goes back to, unless the season had none or its length was changed. */
  wasDue?: { at: number; timeZone: string };
}

export type LoggedChange =
  | PotChange
  | SeasonEnd
  | { action: "undo"; of: number; target: Person | null; from: number; to: number }
  | { action: "clear-rating"; target: Person | null; from: number; to: number }
  | { action: "undo-all"; of: number }
  | { action: "settings"; settings: ServerSettings; before: ServerSettings | null };

export type LogEntry = LoggedChange & {
  number: number;
  at: number;
  /** Null for the end of a season at its deadline, and for a moderator whom the host has forgotten. */
  moderator: Person | null;
  isModeratorForgotten?: true;
  reason: string;
};

export interface ModerationLog {
  /** Oldest first. */
  entries: LogEntry[];
  /** A second copy of the server's record, from which a damaged one is repaired. */
  server: Server;
}

export function nextNumber({ entries, server }: ModerationLog): number {
  return Math.max(entries.at(-1)?.number ?? 0, server.latestEnd) + 1;
}

export function withEntry({ entries }: ModerationLog, entry: LogEntry, server: Server): ModerationLog {
  return { entries: [...entries, entry].slice(-KEPT_ENTRIES), server };
}

export interface ChangeCount {
  times: number;
  /** False once the log has dropped entries, which may have been about this player too. */
  isWhole: boolean;
}

/** The sets, resets and undos of one player's pot. */
export function changesTo(entries: LogEntry[], userId: string): ChangeCount {
  const times = entries.filter(
    (one) => one.action !== "clear-rating" && "target" in one && one.target?.id === userId,
  ).length;
  return { times, isWhole: (entries[0]?.number ?? 1) === 1 };
}

/** For each entry that was undone, the number of its undo. */
export function undosIn(entries: LogEntry[]): Map<number, number> {
  return new Map(entries.flatMap((entry) => ("of" in entry ? [[entry.of, entry.number]] : [])));
}

/** Erases a player from the entries about them. The entries stay, and so do the names of the moderators who acted. */
export function withoutTarget(log: ModerationLog, userId: string): ModerationLog {
  const entries = log.entries.map((entry): LogEntry => {
    if (!("target" in entry) || entry.target?.id !== userId) return entry;
    return "before" in entry ? { ...entry, target: null, before: null } : { ...entry, target: null };
  });
  return { ...log, entries };
}

export function withoutModerator(log: ModerationLog, userId: string): ModerationLog {
  const entries = log.entries.map(
    (entry): LogEntry =>
      entry.moderator?.id === userId ? { ...entry, moderator: null, isModeratorForgotten: true } : entry,
  );
  return { ...log, entries };
}

export function peopleIn(entries: LogEntry[]): Person[] {
  return entries.flatMap((entry) => [entry.moderator ?? [], ("target" in entry && entry.target) || []].flat());
}
