import { LRUCache } from "lru-cache";
import type { Request } from "../../../platform/discord/interactions/request.ts";
import type { Platform } from "../../../platform/feature.ts";
import type { StoredTable, TableRef } from "../records/tables.ts";
import { tableSlot } from "../records/tables.ts";
import { waitsFor } from "../rules/table/table.ts";
import { isClockWaiting } from "../rules/table/turns.ts";
import type { DominoesServices } from "../services.ts";
import type { HandAnswer } from "./hands.ts";
import { Hands } from "./hands.ts";

/** Keeps every table's private hands in step. Only a token can edit one, so this is kept in memory. */
export class OpenHands {
  readonly #tables = new LRUCache<string, Hands>({ max: 5000 });

  constructor(private readonly context: Platform & DominoesServices) {
    context.tables.on("updated", (update) => this.#catchUp(update));
  }

  /** Once it has been sent, the request's answer is that person's latest hand. */
  adoptAnswer(request: Request, update: StoredTable, shown: Pick<HandAnswer, "isInPlace" | "hasNextTable">): void {
    const { user, say, channel, token, interaction } = request;
    request.afterwards(async (sent) => {
      const hands = this.#tables.get(update.ref.tableId) ?? new Hands(update.ref, this.context.sender);
      this.#tables.set(update.ref.tableId, hands);
      const privateId = sent?.privateId;
      if (privateId)
        hands.adopt(
          { ...shown, userId: user.id, say, channel, token, privateId, pressedId: interaction.message?.id },
          update,
        );
      this.#catchUp(update);
    });
  }

  canEdit({ tableId }: TableRef, userId: string): boolean {
    return this.#tables.get(tableId)?.canEdit(userId) ?? false;
  }

  #catchUp(update: StoredTable): void {
    const { ref } = update;
    const hands = this.#tables.get(ref.tableId);
    if (hands && update.table.isClosed) hands.closed = update;
    const { key } = tableSlot(ref);
    for (const userId of hands?.holders ?? [])
      this.context.jobs.soon(`hand ${key} ${userId}`, key, () => this.#update(ref, hands as Hands, userId));
  }

  async #update(ref: TableRef, hands: Hands, userId: string): Promise<void> {
    const { tables, jobs } = this.context;
    const record = (await tables.storage.read(ref)) ?? hands.closed;
    try {
      await hands.catchUp(userId, record);
    } finally {
      // Someone whose hand is out of reach is pinged at once.
      if (record && waitsFor(record.table, userId) && !hands.canEdit(userId)) jobs.wake(tableSlot(ref).key, "ping");
    }
    // A hand that shows the turn starts its clock, as a ping does. Not so where the ping may never follow it.
    if (!record || record.display.isAnswerOnly) return;
    if (isClockWaiting(record.table) && waitsFor(record.table, userId) && hands.shows(userId, record))
      await tables.notePingOutcome(ref, "told", record.table);
  }
}
