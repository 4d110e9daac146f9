import type { Person } from "../person.ts";
import type { NoUndo, Problem } from "../refusal.ts";
import { Refusal } from "../refusal.ts";
import type { Account } from "./account.ts";
import { afterUndo, owed } from "./account.ts";
import type { LogEntry, ModerationLog, PotChange } from "./moderation-log.ts";
import { undosIn } from "./moderation-log.ts";
import type { Holding } from "./seasons.ts";
import { catchUp, undoneReset } from "./seasons.ts";
import type { Server } from "./server.ts";

export type UndoablePotChange = PotChange & { number: number; target: Person; before: Account };
export type UndoableEnd = { number: number; action: "reset-all"; season: number | null };
export type Undoable = UndoablePotChange | UndoableEnd;

/** The entry that an undo means: `wanted`, or else the latest that can be undone. */
export function entryToUndo(log: ModerationLog, wanted?: number): Undoable {
  const undone = undosIn(log.entries);
  const standing = log.entries.filter(({ number }) => !undone.has(number));

  function judge(entry: LogEntry): Undoable | Problem {
    const { number } = entry;
    const no = (why: NoUndo): Problem => ({ kind: "no-undo", number, why });
    if (entry.action === "undo" || entry.action === "undo-all" || entry.action === "settings") return no("kind");
    if (undone.has(number)) return no("undone");
    if (number < log.server.latestEnd) return no("earlier-season");
    if (entry.action === "reset-all") return entry;

    const { target, before } = entry;
    if (!target) return no("forgotten");
    if (!before) return no("damaged");
    const latest =
      standing.findLast(
        (other) => (other.action === "set" || other.action === "reset") && other.target?.id === target.id,
      ) ?? entry;
    return latest === entry ? { ...entry, target, before } : { kind: "undo-blocked", number, by: latest.number };
  }

  const entry = log.entries.findLast((one) => (wanted === undefined ? "action" in judge(one) : one.number === wanted));
  if (!entry)
    throw new Refusal(
      wanted === undefined ? { kind: "nothing-to-undo" } : { kind: "no-undo", number: wanted, why: "missing" },
    );
  const verdict = judge(entry);
  if ("kind" in verdict) throw new Refusal(verdict);
  return verdict;
}

/** Takes back a change to one pot. `hitLimit` says that $0 or the cap kept the pot from what it was owed. */
export function undoPotChange<Held extends Holding>(
  held: Held,
  before: Account,
  server: Server,
): { after: Held; hitLimit: boolean } {
  const undone = { ...held, ...afterUndo(held, before) };
  // This change may have kept the pot from the undo of a season's end, which now reaches it.
  const earlier = undoneReset(undone, server);
  const due = earlier ? owed(undone, earlier) : owed(held, before);
  const caughtUp = catchUp(undone, server);
  return { after: caughtUp, hitLimit: caughtUp.pot !== due };
}
