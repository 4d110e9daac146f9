// In format 4 a turn's clock starts when its player is told, and opening a hand brings someone back.
import type { Match } from "../../features/dominoes/rules/match/log.ts";
import { positionOf } from "../../features/dominoes/rules/match/log.ts";
import type { RawRecords } from "../../platform/store/migration.ts";
import * as format3 from "./format-3-kinds.ts";

const GONE_AFTER = 2;

export async function upgradeTables(records: RawRecords): Promise<void> {
  for await (const { key, value } of records.scan("table:")) {
    const record = format3.table.safeParse(value).data;
    if (!record?.table.match) continue;
    const { table, display } = record;
    if (table.result) {
      // Its end is old news.
      await records.write(key, { ...record, display: { ...display, toldResultOf: table.rematches } });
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
    // A slow table whose player was never told is due at once, so that they are.
    const dueAt = toldAt === undefined ? record.dueAt && table.turnBeganAt : record.dueAt;
    await records.write(key, { ...record, dueAt, table: { ...table, seats, toldAt } });
  }
}
