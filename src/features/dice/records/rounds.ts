import { z } from "zod";
import type { Venue } from "../../../platform/basics/channel.ts";
import { defineKind } from "../../../platform/store/kind.ts";
import { dollars, natural, venue } from "../../../platform/store/values.ts";
import { HINDRANCES, ROUND_ENDINGS, type Round, withoutPerson } from "../rules/round.ts";
import { result } from "./players.ts";

export interface RoundRecord {
  id: string;
  round: Round;
  /** Counts the changes that its message must show. */
  revision: number;
  venue: Venue;
  messageId: string | null;
}

export interface RoundRef {
  guildId: string;
  channelId: string;
  id: string;
}

/** A round that has already ended stays as it is. */
export function calledOff(record: RoundRecord, ending: "called-off" | "season-ended"): RoundRecord {
  return record.round.ending
    ? record
    : { ...record, round: { ...record.round, ending }, revision: record.revision + 1 };
}

const stake = z.object({
  id: z.string(),
  bet: dollars,
  result: result.omit({ bet: true }).extend({ pot: dollars }).optional(),
  hindrance: z.enum(HINDRANCES).optional(),
});

const record = z.object({
  id: z.string(),
  round: z.object({
    secret: z.string(),
    rollsAt: natural,
    stakes: z.array(stake),
    ending: z.enum(ROUND_ENDINGS).nullable(),
  }),
  revision: natural,
  venue,
  messageId: z.string().nullable(),
});

/** A channel's open dice round, and any whose messages do not yet say how they ended. */
export const roundRecords = defineKind<RoundRecord[], "channel">({
  name: "rounds",
  per: "channel",
  schema: z.array(record),
  // It holds a secret that has not rolled, and no money.
  inBackup: "left out",
  whenDamaged: "discarded",
  whenForgotten: (records, userId) =>
    records.map((one) =>
      one.round.stakes.some(({ id }) => id === userId)
        ? { ...one, round: withoutPerson(one.round, userId), revision: one.revision + 1 }
        : one,
    ),
});
