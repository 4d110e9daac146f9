import type { Person } from "../person.ts";
import { type NoUndo, Refusal } from "../refusal.ts";
import { NEW_SERVER, type Server, type ServerSettings } from "./server.ts";

export const KEPT_ENTRIES = 500;

export interface PotChange {
  action: "reset" | "set";
  /** Null once the player has asked to be forgotten. */
  target: Person | null;
  /** Null when the record was damaged. */
  from: number | null;
  to: number;
}

export type Change =
  | PotChange
  | { action: "reset-all"; pots: number; to: number }
  | { action: "undo"; of: number; target: Person | null; from: number; to: number }
  | { action: "undo-all"; of: number }
  | { action: "settings"; settings: ServerSettings };

export interface Act {
  number: number;
  at: number;
  moderator: Person;
  reason: string;
}

export type Entry = Act & Change;

export interface ModerationLog {
  /** Oldest first. */
  entries: Entry[];
  /** A second copy of the server's record, from which a damaged one is mended. */
  server: Server;
}

export const NEW_LOG: ModerationLog = { entries: [], server: NEW_SERVER };

export function nextNumber({ entries, server }: ModerationLog): number {
  return Math.max(entries.at(-1)?.number ?? 0, server.season) + 1;
}

export function withEntry({ entries }: ModerationLog, entry: Entry, server: Server): ModerationLog {
  return { entries: [...entries, entry].slice(-KEPT_ENTRIES), server };
}

export function undoneBy({ entries }: ModerationLog, number: number): Entry | undefined {
  return entries.find((entry) => "of" in entry && entry.of === number);
}

export type Undoable = Act & ((PotChange & { target: Person; from: number }) | { action: "reset-all"; pots: number });

/** The entry that an undo means: `number`, or else the latest change to a pot that is not yet undone. */
export function entryToUndo(log: ModerationLog, number: number | undefined): Undoable {
  const isWanted = (entry: Entry): boolean =>
    number === undefined
      ? ["reset", "set", "reset-all"].includes(entry.action) &&
        entry.number >= log.server.season &&
        !undoneBy(log, entry.number)
      : entry.number === number;
  const entry = log.entries.findLast(isWanted);
  if (!entry)
    throw new Refusal(number === undefined ? { kind: "nothing-to-undo" } : { kind: "no-undo", number, why: "missing" });

  const refuse = (why: NoUndo): Refusal => new Refusal({ kind: "no-undo", number: entry.number, why });
  if (entry.action === "undo" || entry.action === "undo-all" || entry.action === "settings") throw refuse("kind");
  if (undoneBy(log, entry.number)) throw refuse("undone");
  if (entry.number < log.server.season) throw refuse("earlier-season");
  if (entry.action === "reset-all") return entry;
  const { target, from } = entry;
  if (!target) throw refuse("forgotten");
  if (from === null) throw refuse("damaged");
  return { ...entry, target, from };
}

/** The entries stay, and so do the names of the moderators who acted. */
export function withoutTarget(log: ModerationLog, userId: string): ModerationLog {
  const entries = log.entries.map((entry) =>
    "target" in entry && entry.target?.id === userId ? { ...entry, target: null } : entry,
  );
  return { ...log, entries };
}
