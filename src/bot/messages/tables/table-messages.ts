import type { Table } from "../../../core/dominoes/table.ts";
import { english } from "../../../languages/language.ts";
import { messageOf } from "../../../runtime/host-error.ts";
import type { Logger } from "../../../runtime/logger.ts";
import type { TableUpdate } from "../../../services/tables/storage.ts";
import type { Channel, Display, TableRecord } from "../../../store/records/tables.ts";
import { rematchButton } from "../../../views/dominoes/buttons.ts";
import { handView } from "../../../views/dominoes/hand.ts";
import { closedView, pingView } from "../../../views/dominoes/notices.ts";
import { tableView } from "../../../views/dominoes/table-message.ts";
import type { Reply } from "../../../views/reply.ts";
import { row } from "../../../views/reply.ts";
import type { Sender, Token } from "../sender.ts";
import type { Owed, Shown, ShownHand } from "./shown.ts";
import { displayOf, shownFrom, whatIsOwed } from "./shown.ts";

/** What an interaction's own answer holds. */
export interface AnswerContents {
  /** Its public message is the table: redrawn where it was, moved to a new message, or copied to another channel. */
  table?: "redrawn" | "moved" | "copied";
  hasHand?: boolean;
}

/** An answer that has reached Discord, and the ids by which its token knows its messages. */
export interface SentAnswer extends AnswerContents {
  userId: string;
  channel: Channel;
  token: Token;
  publicId?: string;
  privateId?: string;
  /** The message whose button was pressed. */
  pressedId?: string;
}

/** One table's public message, turn ping and open hands. It is asked one thing at a time. */
export class TableMessages {
  readonly #shown: Shown;
  /** How the table closed. An answer that shows it open may still be on its way. */
  #closing: TableUpdate | undefined;

  constructor(
    private readonly tableId: string,
    display: Display,
    private readonly sender: Sender,
    private readonly log: Logger,
  ) {
    this.#shown = shownFrom(display);
  }

  /** Follows an update, up to `latest` if the table is still stored. Gives the display to store, if there is one. */
  async follow(
    update: TableUpdate,
    latest: TableRecord | undefined,
    answer?: SentAnswer,
  ): Promise<Display | undefined> {
    if (this.#shown.rematches < update.table.rematches) await this.#beginRematch(update);
    if (answer) await this.#attempt(this.#adopt(answer, update));
    if (update.isClosed) this.#closing = update;
    if (this.#closing) {
      await this.#showClosed(this.#closing);
      return undefined;
    }
    // If a rematch has overtaken this update, the rematch's own is still to come.
    return latest?.table.rematches === this.#shown.rematches ? this.#catchUp(latest) : undefined;
  }

  /** Sends only what is out of date, so it is cheap to call, and a part that could not be sent is tried next time. */
  async #catchUp(record: TableRecord): Promise<Display> {
    const shown = this.#shown;
    const owed = whatIsOwed(record, shown);
    for (const userId of owed.dropsHands) shown.hands.delete(userId);
    const isTableSent = !owed.drawsTable || (await this.#attempt(this.#drawTable(record)));
    const areOthersSent = await Promise.all([
      this.#attempt(this.#movePing(record.table, owed)),
      ...owed.redrawsHands.map((userId) => this.#attempt(this.#drawHand(record, userId))),
    ]);
    // After a fault the stored revision stays behind, which brings the timers back.
    const { revision } = isTableSent && areOthersSent.every(Boolean) ? record : record.display;
    return displayOf(shown, this.sender.permissions.of(shown.channel), revision);
  }

  /** Each match has a message of its own. */
  async #beginRematch(update: TableUpdate): Promise<void> {
    await this.#attempt(this.#leaveResult(update, [row(rematchButton(english, this.tableId))]));
    this.#shown.message = undefined;
    this.#shown.rematches = update.table.rematches;
  }

  /** Takes over the answer's messages, and its token. */
  async #adopt(answer: SentAnswer, update: TableUpdate): Promise<void> {
    const shown = this.#shown;
    const { channel, token, privateId: handId, pressedId } = answer;
    const { revision } = update;
    if (answer.hasHand && handId) {
      shown.hands.set(answer.userId, { id: handId, via: { token, id: handId }, channel, revision });
    }
    if (answer.table === "moved") await this.#moveTo(answer, revision);
    // A copy takes over only when the table's own channel is out of reach.
    if (answer.table === "copied" && !(await this.#drawTable(update))) await this.#moveTo(answer, undefined);
    if (answer.table === "redrawn" && pressedId && pressedId === shown.message?.id) {
      shown.message = { id: pressedId, via: { token, id: "@original" } };
      // Two answers can cross on their way, so this one may have put an older table back.
      shown.revision = revision;
    }
    if (shown.channel.channelId === channel.channelId) shown.token = token;
  }

  /** Makes the answer's public message the table's, in place of the old one. */
  async #moveTo({ channel, token, publicId }: SentAnswer, revision: number | undefined): Promise<void> {
    const shown = this.#shown;
    const message = publicId && (await this.sender.find(token, publicId));
    if (!message) return;
    const old = shown.message;
    if (old && old.id !== message.id) await this.#attempt(this.sender.remove(shown.channel, old));
    if (shown.channel.channelId !== channel.channelId) await this.#attempt(this.#removePing());
    shown.channel = channel;
    shown.message = message;
    shown.revision = revision;
  }

  /** Edits the table's message or, failing that, posts another. Gives false if Discord allows neither. */
  async #drawTable({ table, revision }: TableRecord): Promise<boolean> {
    const { channel, message: old, token } = this.#shown;
    const payload = await this.sender.payloadFor(channel, tableView(english, this.tableId, table));
    const isEdited = old && (await this.sender.edit(channel, old, payload));
    if (!isEdited) {
      const posted = await this.sender.post(channel, token, payload);
      if (!posted) return false;
      this.#shown.message = posted;
      if (old) await this.sender.remove(channel, old);
    }
    this.#shown.revision = revision;
    return true;
  }

  async #drawHand({ table, revision }: TableRecord, userId: string): Promise<void> {
    const hand = this.#shown.hands.get(userId) as ShownHand;
    const payload = await this.sender.payloadFor(hand.channel, handView(english, this.tableId, table, userId));
    if (await this.sender.edit(undefined, hand, payload)) hand.revision = revision;
    else this.#shown.hands.delete(userId);
  }

  async #movePing(table: Table, { removesPing, pingsUserId }: Owed): Promise<void> {
    if (removesPing) await this.#removePing();
    if (!pingsUserId) return;
    const body = pingView(english, this.tableId, table, pingsUserId);
    const ping = await this.sender.post(this.#shown.channel, this.#shown.token, { body, files: [] });
    this.#shown.ping = ping && { ...ping, turnCount: table.turnCount };
  }

  async #removePing(): Promise<void> {
    if (this.#shown.ping) await this.sender.remove(this.#shown.channel, this.#shown.ping);
    this.#shown.ping = undefined;
  }

  async #showClosed(update: TableUpdate): Promise<void> {
    this.#shown.hands.clear();
    // Side by side: the record is gone, so whatever one fault held back would never be tried again.
    await Promise.all([
      this.#attempt(this.#removePing()),
      this.#attempt(update.result ? this.#leaveResult(update, []) : this.#edit(closedView(english, update.closedBy))),
    ]);
  }

  /** A finished match's message stays on show with these buttons, and gets its result now if that is still owed. */
  async #leaveResult({ result }: TableUpdate, rows: Reply["rows"]): Promise<void> {
    const { channel, message, revision } = this.#shown;
    if (result && result.revision !== revision) {
      await this.#edit({ ...tableView(english, this.tableId, result.table), rows });
    } else if (message) {
      await this.sender.edit(channel, message, { body: { components: rows }, files: [] });
    }
  }

  async #edit(reply: Reply): Promise<void> {
    const { channel, message } = this.#shown;
    if (message) await this.sender.edit(channel, message, await this.sender.payloadFor(channel, reply));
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
}
