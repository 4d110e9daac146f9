import { LRUCache } from "lru-cache";
import type { Display, StoredTable, TableRef } from "../records/tables.ts";
import type { TableUpdate } from "../tables/storage.ts";
import type { Tables } from "../tables/tables.ts";
import type { SentAnswer } from "./shown.ts";
import type { Means } from "./table-messages.ts";
import { TableMessages } from "./table-messages.ts";

/** Keeps every table's messages in step with its record. Nobody waits for it, so a slow channel holds up no play. */
export class TableDelivery {
  readonly #messages = new LRUCache<string, TableMessages>({ max: 5000 });
  readonly #means: Means;

  constructor(tables: Tables, means: Omit<Means, "tables" | "storage" | "underWay">) {
    this.#means = { ...means, tables, storage: tables.storage, underWay: new Set() };
    // Answers can overtake each other, and only the update that begins a rematch holds the result before it.
    tables.on("updated", ({ ref, table, display, earlier, events, by }) => {
      if (events.includes("ended")) this.#messagesOf(ref, display).noteEndedBy(by);
      if (earlier && earlier.table.rematches < table.rematches) this.#messagesOf(ref, display).earlier = earlier;
    });
    tables.on("unattended", (update) => this.deliver(update));
  }

  /** A command's update is delivered after its answer, which may itself be the table's message or a hand. */
  deliver(update: TableUpdate, answer?: SentAnswer): void {
    this.#messagesOf(update.ref, update.display).follow(update, answer);
  }

  wasInSight({ ref, ...record }: StoredTable): Promise<boolean> {
    return this.#messagesOf(ref, record.display).wasInSight(record);
  }

  /** Waits for what has begun, and for what that leads to. */
  async finish(): Promise<void> {
    const { underWay } = this.#means;
    while (underWay.size > 0) await Promise.all(underWay);
  }

  #messagesOf(ref: TableRef, display: Display): TableMessages {
    const messages = this.#messages.get(ref.tableId) ?? new TableMessages(ref, display, this.#means);
    this.#messages.set(ref.tableId, messages);
    return messages;
  }
}
