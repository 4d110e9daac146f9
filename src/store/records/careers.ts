import { z } from "zod";
import { LEVELS } from "../../core/dominoes/computer/computer.ts";
import type { Career } from "../../core/dominoes/records/career.ts";
import { KEPT_RIVALS, withoutRival } from "../../core/dominoes/records/career.ts";
import { defineKind } from "./kind.ts";
import { natural } from "./values.ts";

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
  }),
  inBackup: "whole",
  whenDamaged: "discarded",
  whenForgotten: "deleted",
  whenAnotherIsForgotten: withoutRival,
});
