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
  /** Of the undo's own entry. */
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

/** A season that is brought back has its own deadline again. With none still to come, it is given time as a fresh one is. */
export function deadlineAfterUndo({ wasDue }: SeasonEnd, settings: ServerSettings, now: number): number | null {
  const own = wasDue && settings.season !== "manual" && midnightMoved(wasDue.at, wasDue.timeZone, settings.timeZone);
  return own && own > now ? own : freshDeadline(settings, now);
}

/** If that end came of choosing the length that seasons still have, the length before. An undo leaves settings alone. */
export function lengthBefore(
  { entries, server }: ModerationLog,
  end: UndoableEnd,
): ServerSettings["season"] | undefined {
  const entry = entries.find(({ number }) => number === end.number - 1);
  if (entry?.action !== "settings" || !entry.before || entry.settings.season !== server.settings.season)
    return undefined;
  return beginsSeason(entry.before, entry.settings) ? entry.before.season : undefined;
}

/** Takes back a change to one pot. `hitLimit` says that $0 or the cap kept the pot from what it was owed. */
export function undoPotChange<Held extends SeasonPot>(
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
