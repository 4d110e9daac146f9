// What an answer has shown of a table. Nothing here sends anything.

import type { Channel } from "../../../platform/basics/channel.ts";
import type { Token } from "../../../platform/discord/messages/sender.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { TableRecord } from "../records/tables.ts";
import { expectedAt } from "../rules/table/table.ts";

/** What an interaction's own answer holds. */
export interface AnswerContents {
  /** Its public message is the table: redrawn where it was, moved to a new message, or copied to another channel. */
  table?: "redrawn" | "moved" | "copied";
  hasHand?: boolean;
  /** That hand took the place of the message whose button was pressed. */
  isHandInPlace?: boolean;
  /** That hand leads on to another table. */
  hasNextTable?: boolean;
}

/** An answer that has reached Discord, and the ids by which its token knows its messages. */
export interface SentAnswer extends AnswerContents {
  userId: string;
  /** That person's language. */
  say: Say;
  channel: Channel;
  token: Token;
  publicId?: string;
  privateId?: string;
  /** The message whose button was pressed. */
  pressedId?: string;
}

/** Nobody may carry a table off to where the others might not see it, or a slow one to where Pips may not post. */
export function isOnlyCopiedTo(channelId: string, { table, display }: TableRecord): boolean {
  return display.channelId !== channelId && (table.isSlow || expectedAt(table).length > 1);
}
