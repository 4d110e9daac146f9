// In format 4 a turn's clock starts when its player is told, and opening a hand brings someone back.
import type { z } from "zod";
import type { Match } from "../../features/dominoes/rules/match/log.ts";
import { positionOf } from "../../features/dominoes/rules/match/log.ts";
import type { RawRecords } from "../../platform/store/raw-records.ts";
import * as format3 from "./format-3-kinds.ts";

const GONE_AFTER = 2;
const HOUR_MS = 3_600_000;

type OldTable = z.infer<typeof format3.table>["table"];

export async function upgradeTables(records: RawRecords): Promise<void> {
  for await (const { key, value } of records.scan("table:")) {
    const record = format3.table.safeParse(value).data;
    if (!record) continue;
    const table = withTimesRepaired(record.table);
    // A rematch has a message of its own, and this one was the last match's.
    const display =
      record.display.rematches < table.rematches ? { ...record.display, messageId: null } : record.display;
    record.display = display;
    if (!table.match) {
      await records.write(key, { ...record, table });
      continue;
    }
    if (table.result) {
      // The match ended before the upgrade, so do not announce its result again.
      await records.write(key, { ...record, table, display: { ...display, toldResultOf: table.rematches } });
      continue;
    }
    // The scores at the moment when someone went were not kept, so today's stand in for them.
    const { scores } = positionOf(record.table.match as Match);
    const seats = table.seats.map((one, seat) => {
      if (typeof one !== "object" || !one) return one;
      const hasComeBack = one.isBack && one.missedTurns >= GONE_AFTER && !one.hasLeft;
      if (hasComeBack) return { ...one, hasLooked: true, hasComeBack, goingOrder: undefined };
      const wasBehind = one.goingOrder !== undefined && (scores[seat % scores.length] ?? 0) < Math.max(...scores);
      return { ...one, hasLooked: one.isBack, ...(wasBehind && { wasBehind }) };
    });
    const wasPinged = display.ping?.turnCount === table.turnCount && typeof display.ping.deadline === "number";
    const toldAt = wasPinged || table.fixture?.isCalled ? table.turnBeganAt : undefined;
    await records.write(key, { ...record, table: { ...table, seats, toldAt } });
  }
}

/**
 * Earlier releases could store times from a clock that was ahead. Bringing them back is safe even if this machine's
 * clock is behind, as the time before an upgrade counts against nobody.
 */
function withTimesRepaired(table: OldTable): OldTable {
  const now = Date.now();
  if (Math.max(table.touchedAt, table.turnBeganAt) < now + HOUR_MS) return table;
  return {
    ...table,
    touchedAt: now,
    turnBeganAt: now,
    heldUntil: table.heldUntil && now,
    openUntil: table.openUntil && now,
  };
}
