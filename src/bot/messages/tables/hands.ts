import type { Channel } from "../../../core/channel.ts";
import { seatOf } from "../../../core/dominoes/table.ts";
import { english } from "../../../languages/language.ts";
import type { TableRecord, TableRef } from "../../../store/records/tables.ts";
import { handView } from "../../../views/dominoes/hand.ts";
import type { OwnMessage, Sender } from "../sender.ts";
import { isAlive } from "../sender.ts";
import type { SentAnswer } from "./shown.ts";

/** After this long, its holder is better served by a ping. */
const EDIT_WITHIN_MS = 3000;

interface Hand extends OwnMessage {
  channel: Channel;
  /** The revision that it is known to show. */
  revision: number | undefined;
  hasFailed?: boolean;
}

/** Each person's latest hand message. Only a token reaches one, and tokens are never stored. */
export class Hands {
  readonly #hands = new Map<string, Hand>();

  constructor(
    private readonly ref: TableRef,
    private readonly sender: Sender,
  ) {}

  get holders(): string[] {
    return [...this.#hands.keys()];
  }

  adopt({ userId, hasHand, privateId: id, token, channel }: SentAnswer, revision: number): void {
    if (hasHand && id) this.#hands.set(userId, { id, via: { token, id }, channel, revision });
  }

  canEdit(userId: string): boolean {
    const hand = this.#hands.get(userId);
    return isAlive(hand?.via?.token) && !hand?.hasFailed;
  }

  /** A finished match's hand stays as it is through a rematch's lobby, with its Rematch button. */
  isBehind(userId: string, { table, revision }: TableRecord): boolean {
    return table.match !== null && this.#hands.get(userId)?.revision !== revision;
  }

  async catchUp(userId: string, record: TableRecord | undefined): Promise<void> {
    if (!record || seatOf(record.table, userId) === null) this.#hands.delete(userId);
    const hand = this.#hands.get(userId);
    if (!hand || !record || !this.isBehind(userId, record)) return;

    const payload = await this.sender.payloadFor(
      this.ref.guildId,
      hand.channel,
      handView(english, this.ref.tableId, record.table, userId),
    );
    const isEdited = await this.sender
      .edit(undefined, hand, { ...payload, withinMs: EDIT_WITHIN_MS })
      .catch((error: unknown) => {
        hand.hasFailed = true;
        throw error;
      });
    const newest = this.#hands.get(userId) ?? hand;
    // An answer crossed this edit, which may have put an older hand back.
    if (newest !== hand) newest.revision = undefined;
    else if (isEdited) Object.assign(hand, { revision: record.revision, hasFailed: false });
    else this.#hands.delete(userId);
  }
}
