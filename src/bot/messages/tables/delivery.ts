import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { Logger } from "../../../runtime/logger.ts";
import { KeyedQueue } from "../../../runtime/queue.ts";
import type { TableUpdate } from "../../../services/tables/storage.ts";
import type { Tables } from "../../../services/tables/tables.ts";
import type { Channel } from "../../../store/records/tables.ts";
import type { Sender } from "../sender.ts";
import type { SentAnswer } from "./table-messages.ts";
import { TableMessages } from "./table-messages.ts";

/** Keeps every table's messages in step with its record, taking each table's updates in turn. */
export class TableDelivery {
  readonly #queue = new KeyedQueue();
  readonly #messages = new LRUCache<string, TableMessages>({ max: 5000 });
  readonly #underWay = new Set<Promise<void>>();

  constructor(
    private readonly tables: Tables,
    private readonly sender: Sender,
    private readonly log: Logger,
  ) {
    // Nobody waits for these: one rate-limited channel must not hold up every other table's clock.
    tables.on("unattended", (update) => void this.deliver(update));
  }

  /** To be told as soon as an interaction is handled, so that a slow answer cannot bring older permissions back. */
  heardFrom(channel: Channel): void {
    this.sender.permissions.note(channel);
  }

  /** A command's update is delivered after its answer, which may itself be the table's message or a hand. */
  deliver(update: TableUpdate, answer?: SentAnswer): Promise<void> {
    const delivery = this.#queue
      .run([update.ref.tableId], () => this.#follow(update, answer))
      .catch((error: unknown) => this.log.warn({ error }, "A domino table's messages were not brought up to date"))
      .finally(() => this.#underWay.delete(delivery));
    this.#underWay.add(delivery);
    return delivery;
  }

  /** Waits for what has begun. */
  async finish(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #follow(update: TableUpdate, answer: SentAnswer | undefined): Promise<void> {
    const { ref } = update;
    const { storage } = this.tables;
    // Read again: later updates may have come while this waited, and one edit then shows them all.
    const latest = update.isClosed ? undefined : await storage.read(ref);
    const messages =
      this.#messages.get(ref.tableId) ??
      new TableMessages(ref.tableId, (latest ?? update).display, this.sender, this.log);
    this.#messages.set(ref.tableId, messages);
    const display = await messages.follow(update, latest, answer);
    if (display && !isDeepStrictEqual(display, latest?.display)) await storage.saveDisplay(ref, display);
  }
}
