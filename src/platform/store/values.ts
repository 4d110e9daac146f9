// Schemas that several kinds of record share.
import { z } from "zod";
import { MAX_POT } from "../../features/servers/rules/money.ts";

export const natural = z.int().nonnegative();
export const flag = z.boolean().optional();
export const dollars = natural.max(MAX_POT);
export const person = z.object({ id: z.string(), name: z.string() });

export const channel = z.object({
  channelId: z.string(),
  permissions: z.string().regex(/^\d+$/),
  isThread: z.boolean().optional(),
});

export const account = z.object({
  pot: dollars,
  refills: natural,
  potGivenAt: natural,
  bestPot: dollars,
  part: z.enum(["none", "listed", "set", "bet"]),
  // Not `z.int()`: enough lost pots of a trillion would pass its limit, and make the record a damaged one.
  sinceChange: z.object({ net: z.number(), peak: z.number().nullable(), wasSet: z.boolean() }),
});

export const venue = channel.extend({ locale: z.string().optional() });
