import { z } from "zod";
import { defineKind } from "../../../platform/store/kind.ts";
import { natural } from "../../../platform/store/values.ts";
import { LEVELS } from "../rules/computer/computer.ts";
import type { Career } from "../rules/ratings/career.ts";
import { KEPT_RIVALS, withoutRival } from "../rules/ratings/career.ts";

const tally = z.object({ matches: natural, wins: natural });

export const careerRecords = defineKind<Career, "member">({
  name: "career",
  per: "member",
  schema: z.object({
    name: z.string(),
    skill: z.object({ mu: z.number(), sigma: z.number().positive() }),
    rated: tally,
    rivals: z.array(z.object({ id: z.string(), wins: natural, losses: natural })).max(KEPT_RIVALS),
    againstComputer: z.partialRecord(z.enum(LEVELS), tally),
    gamesWon: z.array(z.string()).optional(),
  }),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: (career, userId, { isOwn }) => (isOwn ? undefined : withoutRival(career, userId)),
  holdsName: true,
});
