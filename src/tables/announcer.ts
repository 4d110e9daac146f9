import { LRUCache } from "lru-cache";
import { type Payload, payloadOf } from "../bot/payload.ts";
import type { Request } from "../bot/request.ts";
import { isFinished, isPerson, mover, peopleAt } from "../core/table.ts";
import type { Painter } from "../pictures/painter.ts";
import { KeyedQueue } from "../store/queue.ts";
import type { TableRecord, TableRef } from "../store/table-records.ts";
import { handView } from "../views/hand.ts";
import type { Reply } from "../views/reply.ts";
import { closedView, pingView, tableView } from "../views/table.ts";
import { type Channel, type Courier, type Post, type Token, tokenOf } from "./courier.ts";
import type { Changed, Tables } from "./tables.ts";

const PICTURE_WITHIN_MS = 5000;

/** A table's messages, and the tokens that reach them. Tokens are never stored: without them, the channel is used. */
interface Wire {
  channel: Channel;
  table: Post | undefined;
  ping: (Post & { turnCount: number }) | undefined;
  token?: Token;
  /** Each person's open hand, and the revision that it shows. */
  hands: Map<string, Post & { revision: number }>;
}

/** What an interaction's own answer was. */
export type Answer = "new-table" | "table" | "hand" | "other";

/** Keeps each table's public message, turn ping and open hands in step with its record. */
export class Announcer {
  readonly #queue = new KeyedQueue();
  readonly #wires = new LRUCache<string, Wire>({ max: 5000 });

  constructor(
    private readonly tables: Tables,
    private readonly courier: Courier,
    private readonly painter: Painter,
  ) {}

  /** Once `request` is answered, takes what its token can reach and brings the rest up to date. */
  after(request: Request, changed: Changed, answer: Answer): void {
    request.afterwards((wasSent) =>
      this.announce(changed, wasSent ? (wire) => this.#adopt(wire, request, changed, answer) : undefined),
    );
  }

  isBusy({ tableId }: TableRef): boolean {
    return this.#queue.has(tableId);
  }

  announce(changed: Changed, first?: (wire: Wire) => Promise<boolean>): Promise<void> {
    const { ref } = changed;
    return this.#queue.run([ref.tableId], async () => {
      // Read again: later changes may have come while this waited, and one edit then shows them all.
      const record = changed.isClosed ? undefined : await this.tables.read(ref);
      const wire = this.#wireOf(ref, record ?? changed);
      const mustShow = await first?.(wire);
      if (changed.isClosed) await this.#showClosed(changed, wire);
      else if (record && (mustShow || record.display.revision !== record.revision)) await this.#show(ref, record, wire);
    });
  }

  #wireOf({ tableId }: TableRef, { display }: TableRecord): Wire {
    const { channelId, permissions, messageId, ping } = display;
    const wire = this.#wires.get(tableId) ?? {
      channel: { channelId, permissions },
      table: messageId ? { id: messageId } : undefined,
      ping: ping ?? undefined,
      hands: new Map(),
    };
    if (wire.channel.channelId === channelId) wire.channel = { channelId, permissions };
    this.#wires.set(tableId, wire);
    return wire;
  }

  /** Gives true if the answer drew the table's own message, and may have drawn it out of date. */
  async #adopt(wire: Wire, request: Request, { revision }: Changed, answer: Answer): Promise<boolean> {
    const token = tokenOf(request);
    const { message } = request.interaction;
    const clicked = message && { id: message.id, via: { token, id: "@original" } };

    const shown = answer === "new-table" ? await this.courier.original(token) : undefined;
    if (shown) {
      if (wire.table && wire.table.id !== shown.id) await this.courier.remove(wire.channel, wire.table);
      if (wire.channel.channelId !== request.channelId) await this.#removePing(wire);
      Object.assign(wire, { table: shown, channel: whereIs(request) });
    }
    if (wire.channel.channelId === request.channelId) wire.token = token;
    // A hand may only ever be written to a private message.
    if (answer === "hand" && clicked && request.isOnPrivateMessage)
      wire.hands.set(request.user.id, { ...clicked, revision });
    if (answer === "table" && clicked && clicked.id === wire.table?.id) wire.table = clicked;
    return answer === "new-table" || answer === "table";
  }

  async #show(ref: TableRef, { table, revision }: TableRecord, wire: Wire): Promise<void> {
    const payload = await this.#payload(wire, tableView(ref.tableId, table));
    if (!(wire.table && (await this.courier.edit(wire.channel, wire.table, payload)))) {
      wire.table = (await this.courier.post(wire.channel, wire.token, payload)) ?? wire.table;
    }

    const people = peopleAt(table);
    for (const [userId, hand] of wire.hands) {
      const isKept = people.some(({ id }) => id === userId) && table.match !== null;
      if (isKept && hand.revision === revision) continue;
      const isShown =
        isKept &&
        (await this.courier.edit(undefined, hand, await this.#payload(wire, handView(ref.tableId, table, userId))));
      if (isShown) hand.revision = revision;
      else wire.hands.delete(userId);
    }

    const next = people.length > 1 ? mover(table) : null;
    if (!isPerson(next) || wire.ping?.turnCount !== table.turnCount) await this.#removePing(wire);
    if (isPerson(next) && !wire.ping) {
      const ping = await this.courier.post(wire.channel, wire.token, {
        body: pingView(ref.tableId, table, next.id),
        files: [],
      });
      wire.ping = ping && { ...ping, turnCount: table.turnCount };
    }

    const ping = wire.ping ? { id: wire.ping.id, turnCount: wire.ping.turnCount } : null;
    await this.tables.saveDisplay(ref, { ...wire.channel, messageId: wire.table?.id ?? null, ping, revision });
  }

  async #showClosed({ ref, table }: Changed, wire: Wire): Promise<void> {
    this.#wires.delete(ref.tableId);
    for (const { id } of peopleAt(table)) await this.tables.dropSeat(ref.guildId, id);
    await this.#removePing(wire);
    // A finished match keeps its result on show, and loses only its buttons.
    const payload = isFinished(table)
      ? { body: { components: [] }, files: [] }
      : await this.#payload(wire, closedView());
    if (wire.table) await this.courier.edit(wire.channel, wire.table, payload);
  }

  async #removePing(wire: Wire): Promise<void> {
    if (wire.ping) await this.courier.remove(wire.channel, wire.ping);
    wire.ping = undefined;
  }

  #payload({ channel }: Wire, reply: Reply): Promise<Payload> {
    return payloadOf(reply, BigInt(channel.permissions), this.painter, PICTURE_WITHIN_MS);
  }
}

export function whereIs({ channelId, botPermissions }: Request): Channel {
  return { channelId, permissions: String(botPermissions) };
}
