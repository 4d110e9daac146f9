import type { Person } from "../../../../platform/basics/person.ts";
import type {
  Account,
  LogEntry,
  ModerationLog,
  PotChange,
  SeasonEnd,
  Server,
  ServerSettings,
} from "../../../servers/rules/index.ts";
import { afterUndo, midnightMoved, owed, undosIn } from "../../../servers/rules/index.ts";
import type { DiceProblem, NoUndo } from "../refusal.ts";
import { DiceRefusal } from "../refusal.ts";
import { beginsSeason, freshDeadline } from "./schedule.ts";
import type { SeasonPot } from "./seasons.ts";
import { catchUp, undoneReset } from "./seasons.ts";

export type UndoablePotChange = PotChange & { number: number; target: Person; before: Account };
export type UndoableEnd = SeasonEnd & { number: number };
export interface UndoneEnd {
  end: UndoableEnd;
  /** The number of the undo's own log entry. */
  number: number;
  server: Server;
  switchedFrom: ServerSettings["season"] | undefined;
}
export type Undoable = UndoablePotChange | UndoableEnd;

/** The entry that an undo means: `wanted`, or else the latest that can be undone. */
export function entryToUndo(log: ModerationLog, wanted?: number): Undoable {
  const undone = undosIn(log.entries);
  const standing = log.entries.filter(({ number }) => !undone.has(number));

  function judge(entry: LogEntry): Undoable | DiceProblem {
    const { number } = entry;
    const no = (why: NoUndo): DiceProblem => ({ kind: "no-undo", number, why });
    if (entry.action !== "set" && entry.action !== "reset" && entry.action !== "reset-all") return no("kind");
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
    throw new DiceRefusal(
      wanted === undefined ? { kind: "nothing-to-undo" } : { kind: "no-undo", number: wanted, why: "missing" },
    );
  const verdict = judge(entry);
  if ("kind" in verdict) throw new DiceRefusal(verdict);
  return verdict;
}

/**
 * A restored season gets its old deadline back. If it had none, or that has passed, it gets a new season's deadline.
 */
export function deadlineAfterUndo({ wasDue }: SeasonEnd, settings: ServerSettings, now: number): number | null {
  const own = wasDue && settings.season !== "manual" && midnightMoved(wasDue.at, wasDue.timeZone, settings.timeZone);
  return own && own > now ? own : freshDeadline(settings, now);
}

/**
 * The earlier season length, if this season was ended by switching to the length that the server still has. An undo
 * does not change the setting back.
 */
export function lengthBefore(
  { entries, server }: ModerationLog,
  end: UndoableEnd,
): ServerSettings["season"] | undefined {
  const entry = entries.find(({ number }) => number === end.number - 1);
  if (entry?.action !== "settings" || !entry.before || entry.settings.season !== server.settings.season)
    return undefined;
  return beginsSeason(entry.before, entry.settings) ? entry.before.season : undefined;
}

/** Undoes a change to one pot. `hitLimit` is true if the restored pot had to stop at $0 or at the cap. */
export function undoPotChange<Pot extends SeasonPot>(
  stored: Pot,
  before: Account,
  server: Server,
): { after: Pot; hitLimit: boolean } {
  const undone = { ...stored, ...afterUndo(stored, before) };
  // If a season's end was undone while this change stood, that undo skipped this pot, and applies to it now.
  const earlier = undoneReset(undone, server);
  const due = earlier ? owed(undone, earlier) : owed(stored, before);
  const caughtUp = catchUp(undone, server);
  return { after: caughtUp, hitLimit: caughtUp.pot !== due };
}
