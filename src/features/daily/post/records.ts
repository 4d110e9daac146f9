import { z } from "zod";
import { defineKind } from "../../../platform/store/kind.ts";
import { shown } from "../../../platform/store/shown.ts";
import { channel, flag, natural } from "../../../platform/store/values.ts";

const post = z.object({
  /** The record outlasts a stop, so that starting again on the same day makes no second post. */
  isOn: z.boolean(),
  day: natural,
  /** When the day turns. */
  until: natural,
  /** It goes up with each day and each move to another channel. */
  serial: natural,
  revision: natural,
  shown,
  /** The message is left alone until then. */
  restsUntil: natural,
  /** Somebody has finished that day's deal, so its message stays. */
  isPlayed: flag,
  /** Discord refused the latest try. The next is at the next result, or the next day. */
  isRefused: flag,
  /** Earlier messages, to delete once this one is up. */
  unwanted: z.array(channel.extend({ messageId: z.string() })),
});

export type Post = z.infer<typeof post>;

export function isOwed({ isOn, revision, shown, unwanted, isRefused }: Post): boolean {
  return isOn && (shown.revision !== revision || (unwanted.length > 0 && !isRefused));
}

/** Where a server has its daily post, and the message of the latest day. It names nobody. */
export const postRecords = defineKind<Post, "server">({
  name: "daily-post",
  per: "server",
  schema: post,
  // People may play after the backup is made, and a restore must not delete their day's message.
  inBackup: (one) => ({ ...one, isPlayed: true }),
  whenDamaged: "discarded",
  forget: "nothing",
  dueAt: (one) => ({ "new-day": one.isOn ? one.until : null, board: isOwed(one) ? one.restsUntil : null }),
});
