import type { Channel } from "../../../platform/basics/channel.ts";
import type { OwnMessage, Sender, Token } from "../../../platform/discord/messages/sender.ts";
import { isAlive } from "../../../platform/discord/messages/sender.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import type { TableRecord, TableRef } from "../records/tables.ts";
import { invitationOf } from "../rules/table/invitations.ts";
import { isFinished, seatOf } from "../rules/table/table.ts";
import { viewOfTable } from "../rules/table/table-view.ts";
import { handView } from "../views/hand.ts";
import { closedView, leftHandView, replacedHandView } from "../views/notices.ts";

/** If a hand cannot be edited in this time, its player is pinged instead. */
const EDIT_WITHIN_MS = 3000;
/** What a token calls its own answer, whose real id is not known until it is pressed or asked for. */
const ORIGINAL = "@original";
/** Someone who opens hands faster than they can be put away leaves the oldest as they are. */
const MOST_OLD_HANDS = 3;

/** An answer with a hand in it, which has reached Discord. */
export interface HandAnswer {
  userId: string;
  say: Say;
  channel: Channel;
  token: Token;
  /** The id by which its token knows it. */
  privateId: string;
  /** The message whose button was pressed, and whether the hand took its place. */
  pressedId: string | undefined;
  isInPlace?: boolean;
  /** It leads on to another table. */
  hasNextTable?: boolean;
}

interface Hand extends OwnMessage {
  channel: Channel;
  say: Say;
  /** The revision that it is known to show. */
  revision: number | undefined;
  showsResult: boolean;
  hasNextTable?: boolean;
  hasFailed?: boolean;
}

/** Each person's latest hand message, and those still to be put away. Only a token can edit one, and tokens are not stored. */
export class Hands {
  /** The table as it closed. Its record may be deleted before its hands have been told. */
  closed: TableRecord | undefined;
  readonly #hands = new Map<string, Hand>();
  readonly #old = new Map<string, Hand[]>();

  constructor(
    private readonly ref: TableRef,
    private readonly sender: Sender,
  ) {}

  get holders(): string[] {
    return [...new Set([...this.#hands.keys(), ...this.#old.keys()])];
  }

  adopt(answer: HandAnswer, { table, revision }: TableRecord): void {
    const { userId, privateId, token, channel, say, hasNextTable } = answer;
    const id = (answer.isInPlace && answer.pressedId) || privateId;
    if (id === ORIGINAL || id !== this.#hands.get(userId)?.id) this.#setAside(userId);
    this.#hands.set(userId, {
      id,
      via: { token, id: privateId },
      channel,
      say,
      hasNextTable,
      revision,
      showsResult: isFinished(table),
    });
  }

  canEdit(userId: string): boolean {
    const hand = this.#hands.get(userId);
    return isAlive(hand?.via?.token) && !hand?.hasFailed;
  }

  shows(userId: string, { revision }: TableRecord): boolean {
    return this.#hands.get(userId)?.revision === revision;
  }

  /** A finished match's hand stays as it is through a rematch's lobby, with its Rematch button. */
  #isBehind(userId: string, { table, revision }: TableRecord): boolean {
    return table.match !== null && this.#hands.get(userId)?.revision !== revision;
  }

  async catchUp(userId: string, record: TableRecord | undefined): Promise<void> {
    const isGone = !record || (record.table.isClosed && !record.table.result?.ranks);
    if (!isGone && (seatOf(record.table, userId) !== null || invitationOf(record.table, userId))) {
      await this.#redraw(userId, record);
      return this.#putAwayOld(userId, (say) => replacedHandView(say, this.ref.tableId));
    }
    this.#setAside(userId);
    await this.#putAwayOld(userId, isGone ? (say) => closedView(say, record?.table) : leftHandView);
  }

  #setAside(userId: string): void {
    const hand = this.#hands.get(userId);
    this.#hands.delete(userId);
    if (hand) this.#old.set(userId, [...(this.#old.get(userId) ?? []), hand].slice(-MOST_OLD_HANDS));
  }

  async #putAwayOld(userId: string, notice: (say: Say) => Reply): Promise<void> {
    for (const hand of this.#old.get(userId) ?? []) {
      await this.#putAway(userId, hand, notice);
      const rest = this.#old.get(userId)?.filter((other) => other !== hand) ?? [];
      if (rest.length > 0) this.#old.set(userId, rest);
      else this.#old.delete(userId);
    }
  }

  /** A result stays on show, and only loses its button. */
  async #putAway(userId: string, hand: Hand, notice: (say: Say) => Reply): Promise<void> {
    if (!isAlive(hand.via?.token) || (await this.#isLatest(userId, hand))) return;
    const latest = this.#hands.get(userId);
    const payload = hand.showsResult
      ? { body: { components: [] }, files: [] }
      : await this.sender.payloadFor(this.ref.guildId, hand.channel, notice(hand.say));
    await this.sender.edit(undefined, hand, { ...payload, withinMs: EDIT_WITHIN_MS });
    const newest = this.#hands.get(userId);
    // An answer crossed this edit, and may be in the very message that it put away.
    if (newest && newest !== latest) newest.revision = undefined;
  }

  /** Whether this old hand is also their latest, as happens when they press a button on it. */
  async #isLatest(userId: string, { id, via }: Hand): Promise<boolean> {
    if ((this.#hands.get(userId)?.id ?? ORIGINAL) === ORIGINAL) return false;
    const realId = id === ORIGINAL && via ? (await this.sender.find(via.token, id))?.id : id;
    return realId === undefined || realId === this.#hands.get(userId)?.id;
  }

  async #redraw(userId: string, record: TableRecord): Promise<void> {
    const hand = this.#hands.get(userId);
    if (!hand || !this.#isBehind(userId, record)) return;

    const payload = await this.sender.payloadFor(
      this.ref.guildId,
      hand.channel,
      handView(hand.say, this.ref.tableId, viewOfTable(record.table, userId), hand),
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
    else if (isEdited)
      Object.assign(hand, { revision: record.revision, showsResult: isFinished(record.table), hasFailed: false });
    else this.#hands.delete(userId);
  }
}
