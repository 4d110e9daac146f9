import { z } from "zod";
import { AT_ONCE } from "../../../platform/store/due.ts";
import { defineKind } from "../../../platform/store/kind.ts";
import type { Shown } from "../../../platform/store/shown.ts";
import { shown } from "../../../platform/store/shown.ts";
import { natural } from "../../../platform/store/values.ts";
import { badgeList, dollars } from "../../servers/index.ts";
import { HINDRANCES, ROUND_ENDINGS, type Round, withoutPerson } from "../rules/round.ts";
import { result } from "./players.ts";

export interface RoundRecord {
  id: string;
  round: Round;
  /** Counts the changes that its message must show. */
  revision: number;
  shown: Shown;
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
  badges: badgeList.optional(),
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
  shown,
});

/** A channel's open dice round, and any whose messages do not yet say how they ended. */
export const roundRecords = defineKind<RoundRecord[], "item">({
  name: "rounds",
  per: "item",
  schema: z.array(record),
  // It holds a secret that has not rolled, and no money.
  inBackup: "left out",
  whenDamaged: "discarded",
  dueAt: (records) => ({
    round: Math.min(
      ...records.map((one) => (one.round.ending || one.shown.revision !== one.revision ? AT_ONCE : one.round.rollsAt)),
    ),
  }),
  forget: (records, userId) =>
    records.map((one) =>
      one.round.stakes.some(({ id }) => id === userId)
        ? { ...one, round: withoutPerson(one.round, userId), revision: one.revision + 1 }
        : one,
    ),
});
