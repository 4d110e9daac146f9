import { z } from "zod";
import type { Venue } from "../basics/channel.ts";
import { flag, natural, venue } from "./values.ts";
/** Where a live message is, and how far it has caught up with its record. It is stored in that record. */
export interface Shown extends Venue {
  messageId: string | null;
  /** The record's revision that the message is known to show. */
  revision: number;
  /** A post failed, but may have landed. */
  isPostInDoubt?: boolean;
}

export const shown = venue.extend({ messageId: z.string().nullable(), revision: natural, isPostInDoubt: flag });

export function notYetShown<Where extends Venue>(where: Where): Where & Shown {
  return { ...where, messageId: null, revision: 0 };
}

/** Where that message is, for another that is to go beside it. */
export function venueOf({ channelId, permissions, isThread, isAnswerOnly, locale }: Venue): Venue {
  return { channelId, permissions, isThread, isAnswerOnly, locale };
}
