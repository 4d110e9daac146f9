import type { Channel } from "../../../platform/basics/channel.ts";
import type { OwnMessage, Sender, Token } from "../../../platform/discord/messages/sender.ts";
import { speakingInPublic } from "../../../platform/languages/index.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { ServerLanguages } from "../../servers/languages.ts";
import type { Display, TableRecord, TableRef } from "../records/tables.ts";
import { viewOfTable } from "../rules/table/table-view.ts";
import type { TableUpdate } from "../tables/storage.ts";
import { earlierResultRows, tableView } from "../views/table-message.ts";
import type { SentAnswer } from "./shown.ts";

/** A table's public message. It is asked one thing at a time. */
export class PublicTable {
  channel: Channel;
  /** The latest token from the table's channel. */
  token: Token | undefined;
  /** Which of the table's matches the message is for. */
  rematches: number;
  #message: OwnMessage | undefined;
  /** The revision that it is known to show. */
  #revision: number | undefined;
  #refusedRevision: number | undefined;
  #isPostInDoubt: boolean;
  /** While it is in a thread that Pips made for it: the channel of that thread. */
  #parent: Channel | undefined;
  /** Its opener's. */
  readonly #locale: string | undefined;

  constructor(
    private readonly ref: TableRef,
    {
      messageId,
      rematches,
      revision,
      isPostInDoubt = false,
      ping: _,
      toldResultOf: __,
      locale,
      parent,
      ...channel
    }: Display,
    private readonly sender: Sender,
    private readonly languages: ServerLanguages,
  ) {
    this.#locale = locale;
    this.#parent = parent;
    this.channel = channel;
    this.rematches = rematches;
    this.#message = messageId ? { id: messageId } : undefined;
    this.#revision = revision;
    this.#isPostInDoubt = isPostInDoubt;
  }

  get stored(): Omit<Display, "ping" | "toldResultOf" | "revision"> {
    return {
      ...this.sender.permissions.latest(this.channel),
      ...(this.#locale && { locale: this.#locale }),
      ...(this.#parent && { parent: this.#parent }),
      messageId: this.#message?.id ?? null,
      rematches: this.rematches,
      ...(this.#isPostInDoubt && { isPostInDoubt: true }),
    };
  }

  /** The language of its messages, by the server's setting as it is now. */
  async speech(): Promise<Say> {
    return speakingInPublic(await this.languages.of(this.ref.guildId), this.#locale);
  }

  /** Nothing more can be done for this revision. */
  isSettled({ revision }: TableRecord): boolean {
    return this.#revision === revision || this.#refusedRevision === revision;
  }

  async catchUp(record: TableRecord): Promise<void> {
    // If a rematch has overtaken the updates so far, the rematch's own is still to come.
    if (record.table.rematches !== this.rematches || record.revision === this.#revision) return;
    if (await this.#draw(record)) return;
    if (!this.#parent) this.#refusedRevision = record.revision;
    else {
      // Its thread has been deleted or locked.
      [this.channel, this.#parent, this.#message, this.token] = [this.#parent, undefined, undefined, undefined];
      await this.catchUp(record);
    }
  }

  /** Has the next catching up draw it again if it is in a thread of Pips's, which may have been deleted or locked. */
  doubtThread(): void {
    if (this.#parent) this.#revision = undefined;
  }

  /** Whether its message is still there. Only an edit can tell, so its buttons are sent again as they are. */
  async isInReach({ table }: TableRecord): Promise<boolean> {
    const components = tableView(await this.speech(), this.ref.tableId, viewOfTable(table)).rows;
    return (
      this.#message !== undefined && this.sender.edit(this.channel, this.#message, { body: { components }, files: [] })
    );
  }

  /** For a table that has closed, once its messages say so. */
  async archiveThread(): Promise<void> {
    if (this.#parent) await this.sender.archive(this.channel);
  }

  /** Each match has a message of its own. */
  async beginRematch({ table, earlier }: TableUpdate): Promise<void> {
    if (table.rematches <= this.rematches) return;
    try {
      if (this.#message) await this.#leaveResult(this.#message, earlier);
    } finally {
      this.#message = undefined;
      this.rematches = table.rematches;
    }
  }

  /** Takes over the answer's public message. */
  async adopt(answer: SentAnswer, update: TableUpdate): Promise<void> {
    const { table, token, pressedId } = answer;
    if (table === "moved") await this.#moveTo(answer, update.revision);
    // A copy takes over only when the table's own channel is out of reach.
    if (table === "copied" && !(await this.#draw(update))) await this.#moveTo(answer, undefined);
    if (table === "redrawn" && pressedId && pressedId === this.#message?.id) {
      this.#message = { id: pressedId, via: { token, id: "@original" } };
      // Two answers can cross on their way, so this one may have put an older table back.
      this.#revision = update.revision;
    }
  }

  /** Deletes the table that an answer showed, in place of adopting it. */
  async discard({ table, token, publicId: id }: SentAnswer): Promise<void> {
    if (table === "moved" && id) await this.sender.remove(undefined, { id, via: { token, id } });
  }

  /** Makes the answer's public message the table's, in place of the old one. */
  async #moveTo({ channel, token, publicId }: SentAnswer, revision: number | undefined): Promise<void> {
    const message = publicId && (await this.sender.find(token, publicId));
    if (!message) return;
    const [old, oldChannel] = [this.#message, this.channel];
    if (channel.channelId !== oldChannel.channelId) [this.token, this.#parent] = [token, undefined];
    this.channel = channel;
    this.#message = message;
    this.#revision = revision;
    if (old && old.id !== message.id) await this.sender.remove(oldChannel, old);
  }

  /** Edits the message or, failing that, posts another. Gives false if Discord allows neither. */
  async #draw({ table, revision }: TableRecord): Promise<boolean> {
    const { channel, sender } = this;
    const { tableId } = this.ref;
    const old = this.#message;
    const payload = await sender.payloadFor(
      this.ref.guildId,
      channel,
      tableView(await this.speech(), tableId, viewOfTable(table)),
    );
    if (old && (await sender.edit(channel, old, payload))) {
      this.#revision = revision;
      return true;
    }

    // That it has closed is not worth a new message.
    if (table.isClosed && !table.result?.ranks) return false;
    const wasInDoubt = this.#isPostInDoubt;
    this.#isPostInDoubt = true;
    const posted = await sender.post(channel, this.token, payload, `table:${tableId}:${this.rematches}:${old?.id}`);
    this.#isPostInDoubt = false;
    if (posted === "refused") return false;
    if (posted !== "unconfirmed") {
      this.#message = posted;
      // Discord may have handed back the message of an earlier try, which shows the table as it was then.
      if (wasInDoubt) await sender.edit(channel, posted, payload);
    }
    this.#revision = revision;
    if (old) await sender.remove(channel, old);
    return true;
  }

  /** A finished match's message stays on show, and gets its result now if that is still owed. A restart loses that. */
  async #leaveResult(message: OwnMessage, earlier: TableRecord | undefined): Promise<void> {
    if (!earlier) return;
    const [say, { guildId, tableId }, view] = [await this.speech(), this.ref, viewOfTable(earlier.table)];
    const rows = earlierResultRows(say, tableId, view);
    const payload =
      earlier.revision === this.#revision
        ? { body: { components: rows }, files: [] }
        : await this.sender.payloadFor(guildId, this.channel, { ...tableView(say, tableId, view), rows });
    await this.sender.edit(this.channel, message, payload);
  }
}
