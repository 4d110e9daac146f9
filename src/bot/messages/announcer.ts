import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { isPerson, mover, peopleAt, seatOf, type Table } from "../../core/dominoes/table.ts";
import type { Painter } from "../../pictures/painter.ts";
import { messageOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import { KeyedQueue } from "../../runtime/queue.ts";
import type { Changed, Tables } from "../../services/tables/tables.ts";
import type { Channel, TableRecord, TableRef } from "../../store/records/tables.ts";
import { handView } from "../../views/dominoes/hand.ts";
import { closedView, pingView, rematchButton, tableView } from "../../views/dominoes/table-message.ts";
import { type Reply, type Row, row } from "../../views/reply.ts";
import type { Request, Sent } from "../interactions/request.ts";
import { type Courier, type Post, type Token, tokenOf, whereIs } from "./courier.ts";
import { LATE_PICTURE_MS, type Payload, payloadOf } from "./payload.ts";

interface Hand extends Post {
  channel: Channel;
  /** The revision that it shows. */
  revision: number;
}

/** A table's messages, and the tokens that reach them. Tokens are never stored: without them, the channel is used. */
interface Wire {
  channel: Channel;
  table: Post | undefined;
  /** Which of the table's matches that message is for. */
  rematches: number;
  /** The revision that the table's message is known to show. */
  revision: number | undefined;
  ping: (Post & { turnCount: number }) | undefined;
  token?: Token;
  /** Each person's latest hand message. */
  hands: Map<string, Hand>;
  /** How the table closed. An answer that shows it open may still be on its way. */
  closing?: Changed;
}

/** What an interaction's own answer held. */
export interface Answer {
  /** Its public message is the table: redrawn where it was, moved to a new message, or copied to another channel. */
  table?: "redrawn" | "moved" | "copied";
  hand?: boolean;
}

/** Keeps each table's public message, turn ping and open hands in step with its record. */
export class Announcer {
  readonly #queue = new KeyedQueue();
  readonly #wires = new LRUCache<string, Wire>({ max: 5000 });

  constructor(
    private readonly tables: Tables,
    private readonly courier: Courier,
    private readonly painter: Painter,
    private readonly log: Logger,
  ) {}

  /** Once `request` is answered, takes what its token can reach and brings the rest up to date. */
  after(request: Request, changed: Changed, answer: Answer = {}): void {
    request.afterwards((sent) =>
      this.announce(changed, async (wire) => {
        if (sent) await this.#adopt(wire, request, sent, changed, answer);
      }),
    );
  }

  announce(changed: Changed, first?: (wire: Wire) => Promise<void>): Promise<void> {
    const { ref } = changed;
    return this.#queue.run([ref.tableId], async () => {
      // Read again: later changes may have come while this waited, and one edit then shows them all.
      const record = changed.isClosed ? undefined : await this.tables.read(ref);
      const wire = this.#wireOf(ref, record ?? changed);
      if (wire.rematches < changed.table.rematches) {
        await this.#attempt(this.#leaveResult(changed, wire, [row(rematchButton(ref.tableId))]));
        Object.assign(wire, { table: undefined, rematches: changed.table.rematches });
      }
      if (first) await this.#attempt(first(wire));
      if (changed.isClosed) wire.closing = changed;
      if (wire.closing) await this.#showClosed(wire.closing, wire);
      // If a rematch has overtaken this change, the rematch's own announcement is still to come.
      else if (record?.table.rematches === wire.rematches) await this.#show(ref, record, wire);
    });
  }

  /** Gives false after a fault, so that one message holds back no other. */
  async #attempt(sending: Promise<unknown>): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      this.log.warn({ cause: messageOf(error) }, "A domino table's message did not reach Discord");
      return false;
    }
  }

  #wireOf({ tableId }: TableRef, { display }: TableRecord): Wire {
    const { channelId, permissions, messageId, rematches, ping, revision } = display;
    const wire = this.#wires.get(tableId) ?? {
      channel: { channelId, permissions },
      table: messageId ? { id: messageId } : undefined,
      rematches,
      revision,
      ping: ping ?? undefined,
      hands: new Map(),
    };
    if (wire.channel.channelId === channelId) wire.channel = { channelId, permissions };
    this.#wires.set(tableId, wire);
    return wire;
  }

  async #adopt(wire: Wire, request: Request, sent: Sent, changed: Changed, answer: Answer): Promise<void> {
    const token = tokenOf(request);
    const { revision } = changed;
    if (answer.hand && sent.privateId) {
      const id = sent.privateId;
      wire.hands.set(request.user.id, { id, via: { token, id }, channel: whereIs(request), revision });
    }

    if (answer.table === "redrawn") {
      // Two answers can cross on their way, so this one may have put an older table back.
      const id = request.interaction.message?.id;
      if (id === wire.table?.id) Object.assign(wire, { table: { id, via: { token, id: "@original" } }, revision });
    } else if (answer.table && sent.publicId) {
      // A copy takes over only when the table's own channel is out of reach.
      const staysHome = answer.table === "copied" && (await this.#showTable(changed.ref, changed, wire));
      const shown = staysHome ? undefined : await this.courier.find(token, sent.publicId);
      if (shown) {
        const old = wire.table;
        if (old && old.id !== shown.id) await this.#attempt(this.courier.remove(wire.channel, old));
        if (wire.channel.channelId !== request.channelId) {
          await this.#attempt(this.#removePing(wire));
          wire.channel = whereIs(request);
        }
        Object.assign(wire, { table: shown, revision: answer.table === "copied" ? undefined : revision });
      }
    }
    if (wire.channel.channelId === request.channelId) wire.token = token;
  }

  /** Sends only what is out of date, so it is cheap to call, and a part that could not be sent is tried next time. */
  async #show(ref: TableRef, record: TableRecord, wire: Wire): Promise<void> {
    const isShown = wire.revision === record.revision || (await this.#attempt(this.#showTable(ref, record, wire)));
    const others = await Promise.all([
      this.#attempt(this.#showPing(ref, record.table, wire)),
      ...[...wire.hands].map(([userId, hand]) => this.#attempt(this.#showHand(ref, record, wire, userId, hand))),
    ]);
    // After a fault the stored revision stays behind, which brings the timers back.
    const { revision } = isShown && others.every(Boolean) ? record : record.display;

    const ping = wire.ping ? { id: wire.ping.id, turnCount: wire.ping.turnCount } : null;
    const { channel, table, rematches } = wire;
    const display = { ...channel, messageId: table?.id ?? null, rematches, ping, revision };
    if (!isDeepStrictEqual(display, record.display)) await this.tables.saveDisplay(ref, display);
  }

  /** Edits the table's message or, failing that, posts another. Gives false if Discord allows neither. */
  async #showTable({ tableId }: TableRef, { table, revision }: TableRecord, wire: Wire): Promise<boolean> {
    const payload = await this.#payload(wire.channel, tableView(tableId, table));
    const old = wire.table;
    if (!(old && (await this.courier.edit(wire.channel, old, payload)))) {
      const posted = await this.courier.post(wire.channel, wire.token, payload);
      if (!posted) return false;
      wire.table = posted;
      if (old) await this.courier.remove(wire.channel, old);
    }
    wire.revision = revision;
    return true;
  }

  async #showHand({ tableId }: TableRef, record: TableRecord, wire: Wire, userId: string, hand: Hand): Promise<void> {
    const { table, revision } = record;
    const isSeated = seatOf(table, userId) !== null;
    // A finished match's hand stays as it is through a rematch's lobby, with its Rematch button.
    if (isSeated && (hand.revision === revision || !table.match)) return;
    const channel = hand.channel.channelId === wire.channel.channelId ? wire.channel : hand.channel;
    const payload = isSeated && (await this.#payload(channel, handView(tableId, table, userId)));
    if (payload && (await this.courier.edit(undefined, hand, payload))) hand.revision = revision;
    else wire.hands.delete(userId);
  }

  async #showPing({ tableId }: TableRef, table: Table, wire: Wire): Promise<void> {
    const next = peopleAt(table).length > 1 ? mover(table) : null;
    if (!isPerson(next) || wire.ping?.turnCount !== table.turnCount) await this.#removePing(wire);
    if (!isPerson(next) || wire.ping) return;
    const ping = await this.courier.post(wire.channel, wire.token, {
      body: pingView(tableId, table, next.id),
      files: [],
    });
    wire.ping = ping && { ...ping, turnCount: table.turnCount };
  }

  async #showClosed(changed: Changed, wire: Wire): Promise<void> {
    const { ref, table, closedBy, result } = changed;
    wire.hands.clear();
    // Side by side: the record is gone, so whatever one fault held back would never be tried again.
    await Promise.all([
      this.#removePing(wire),
      result ? this.#leaveResult(changed, wire, []) : this.#edit(wire, closedView(closedBy)),
      ...peopleAt(table).map(({ id }) => this.tables.dropSeat(ref.guildId, id)),
    ]);
  }

  /** A finished match's message stays on show with these buttons, and gets its result now if that is still owed. */
  async #leaveResult({ ref, result }: Changed, wire: Wire, rows: Row[]): Promise<void> {
    if (result && result.revision !== wire.revision)
      await this.#edit(wire, { ...tableView(ref.tableId, result.table), rows });
    else if (wire.table) await this.courier.edit(wire.channel, wire.table, { body: { components: rows }, files: [] });
  }

  async #edit(wire: Wire, reply: Reply): Promise<void> {
    if (wire.table) await this.courier.edit(wire.channel, wire.table, await this.#payload(wire.channel, reply));
  }

  async #removePing(wire: Wire): Promise<void> {
    if (wire.ping) await this.courier.remove(wire.channel, wire.ping);
    wire.ping = undefined;
  }

  #payload(channel: Channel, reply: Reply): Promise<Payload> {
    return payloadOf(reply, BigInt(channel.permissions), this.painter, LATE_PICTURE_MS);
  }
}
