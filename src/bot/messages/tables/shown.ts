// What a table's messages show now, and what its record says that they are owed. Nothing here sends anything.
import { isPerson, mover, peopleAt, seatOf } from "../../../core/dominoes/table.ts";
import type { Channel, Display, TableRecord } from "../../../store/records/tables.ts";
import type { OwnMessage, Token } from "../sender.ts";

export interface ShownHand extends OwnMessage {
  channel: Channel;
  /** The revision that it shows. */
  revision: number;
}

/** A table's messages, and the tokens that reach them. Tokens are never stored: without them, the channel is used. */
export interface Shown {
  channel: Channel;
  /** The public message. */
  message: OwnMessage | undefined;
  /** Which of the table's matches that message is for. */
  rematches: number;
  /** The revision that it is known to show. */
  revision: number | undefined;
  ping: (OwnMessage & { turnCount: number }) | undefined;
  /** The latest token from the table's channel. */
  token?: Token;
  /** Each person's latest hand message. */
  hands: Map<string, ShownHand>;
}

export interface Owed {
  drawsTable: boolean;
  removesPing: boolean;
  pingsUserId: string | undefined;
  /** Whose hand messages are out of date. */
  redrawsHands: string[];
  /** Whose are no longer kept up, as they have left. */
  dropsHands: string[];
}

export function shownFrom({ channelId, permissions, messageId, rematches, ping, revision }: Display): Shown {
  return {
    channel: { channelId, permissions },
    message: messageId ? { id: messageId } : undefined,
    rematches,
    revision,
    ping: ping ?? undefined,
    hands: new Map(),
  };
}

/** The part that is stored. */
export function displayOf(
  { channel, message, rematches, ping }: Shown,
  permissions: bigint,
  revision: number,
): Display {
  return {
    channelId: channel.channelId,
    permissions: String(permissions),
    messageId: message?.id ?? null,
    rematches,
    ping: ping ? { id: ping.id, turnCount: ping.turnCount } : null,
    revision,
  };
}

export function whatIsOwed({ table, revision }: TableRecord, shown: Shown): Owed {
  // Someone alone with the computer is answered at once, and needs no ping.
  const next = peopleAt(table).length > 1 ? mover(table) : null;
  const awaitedId = isPerson(next) ? next.id : undefined;
  const isPinged = awaitedId !== undefined && shown.ping?.turnCount === table.turnCount;

  const holders = [...shown.hands.keys()];
  const isSeated = (userId: string): boolean => seatOf(table, userId) !== null;
  // A finished match's hand stays as it is through a rematch's lobby, with its Rematch button.
  const isBehind = (userId: string): boolean => table.match !== null && shown.hands.get(userId)?.revision !== revision;
  return {
    drawsTable: shown.revision !== revision,
    removesPing: shown.ping !== undefined && !isPinged,
    pingsUserId: isPinged ? undefined : awaitedId,
    redrawsHands: holders.filter(isSeated).filter(isBehind),
    dropsHands: holders.filter((userId) => !isSeated(userId)),
  };
}

/** Nobody may carry a shared table off to a channel that the others might not see, so there they get a copy. */
export function isOnlyCopiedTo(channelId: string, { table, display }: TableRecord): boolean {
  return display.channelId !== channelId && peopleAt(table).length > 1;
}
