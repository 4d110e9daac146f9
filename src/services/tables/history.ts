import type { Seating, Table } from "../../core/dominoes/table.ts";
import { DAY_MS } from "../../core/time.ts";
import { idsOf } from "../../store/records/kind.ts";
import { matchRecords, type PastMatch, type TableRef } from "../../store/records/tables.ts";
import { runsKey, type Shards } from "../../store/shards.ts";
import type { Draft, Store } from "../../store/store.ts";
import type { Clock } from "../clock.ts";
import type { EndListener } from "./storage.ts";

const KEPT_MS = 30 * DAY_MS;

export function matchIdOf(tableId: string, { rematches }: Pick<Seating, "rematches">): string {
  return `${tableId}-${rematches}`;
}

/** The matches that have had a result lately. */
export class History implements EndListener {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  slots({ guildId, tableId }: TableRef, table: Table) {
    return [matchRecords.at(guildId, matchIdOf(tableId, table))];
  }

  async hear(draft: Draft, { guildId, tableId }: TableRef, table: Table): Promise<Table> {
    const past = { table: { ...table, closedBy: undefined }, endedAt: this.clock.now() };
    if (table.result?.ranks) draft.write(matchRecords.at(guildId, matchIdOf(tableId, table)), past);
    return table;
  }

  /** The match of that table which had this secret. */
  async withSecret(guildId: string, tableId: string, secret: string): Promise<PastMatch | undefined> {
    for await (const { value } of this.store.scan(matchRecords.at(guildId, `${tableId}-`))) {
      if (value?.table.match?.start.secret === secret) return value;
    }
    return undefined;
  }

  async sweep(shards: Shards): Promise<void> {
    for await (const { key, value } of this.store.scan(matchRecords.range())) {
      const isOld = !value || Math.abs(this.clock.now() - value.endedAt) >= KEPT_MS;
      if (isOld && runsKey(shards, key)) await this.store.deleteIf(matchRecords.at(...idsOf(key)), async () => true);
    }
  }
}
