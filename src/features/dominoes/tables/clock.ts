import type { Uptime } from "../../../platform/basics/uptime.ts";
import type { DominoesContext } from "../context.ts";
import type { TableRef } from "../records/tables.ts";
import { withDeadlinesMoved } from "../rules/table/deadlines.ts";
import { isOverdue } from "../rules/table/turns.ts";

/** The job that does what time has made due at a table. */
export async function runClock(context: DominoesContext, ref: TableRef, uptime: Uptime): Promise<void> {
  const { tables, pings, clock } = context;
  const record = await tables.storage.read(ref);
  if (!record) return;
  const [{ table }, now] = [record, clock.now()];
  const isLate = isOverdue(withDeadlinesMoved(table, now, uptime), now);
  // A turn that its player could no longer see is not missed: they are told again.
  if (isLate && !table.isUnpaced && !(await pings.wasInSight({ ...record, ref })))
    await tables.notePingOutcome(ref, "tell-again", table);
  else await tables.processDue(ref, uptime);
}
