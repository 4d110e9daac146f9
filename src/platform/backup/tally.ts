import { isBookkeeping } from "../store/format.ts";
import type { Entry } from "./file.ts";

/** What went into a backup, or came out of one. */
export class Tally {
  records = 0;
  /** Bookkeeping alone leaves it so. */
  isEmpty = true;
  pots = 0;
  damaged = 0;
  /** Keys of no known kind. They may hold anything, and no restore would take them, so they are left out. */
  unknown = 0;
  firstUnknownKey = "";

  constructor(readonly place: string) {}

  count({ key, value }: Entry): void {
    this.records += 1;
    this.isEmpty &&= isBookkeeping(key);
    if (value === null) this.damaged += 1;
    else if (key.startsWith("player:")) this.pots += 1;
  }

  countUnknown(key: string): void {
    this.unknown += 1;
    this.firstUnknownKey ||= key;
  }
}

/** A tally as it comes from another thread. */
export type Counts = Omit<Tally, "count" | "countUnknown">;

/** What the host must be told, even though the work succeeded. */
export function warningsOf({ damaged, unknown, firstUnknownKey }: Counts): string[] {
  const warnings: string[] = [];
  if (damaged > 0) warnings.push(`Damaged records: ${damaged}. Each stays refused until a moderator resets it.`);
  if (unknown > 0) {
    const example = JSON.stringify(firstUnknownKey);
    warnings.push(`Records that Pips does not know, and left out of the backup: ${unknown}. The first is ${example}.`);
  }
  return warnings;
}
