// Schemas that several kinds of record share.
import { z } from "zod";

export const natural = z.int().nonnegative();
export const flag = z.boolean().optional();
export const person = z.object({ id: z.string(), name: z.string() });

export const channel = z.object({
  channelId: z.string(),
  permissions: z.string().regex(/^\d+$/),
  isThread: flag,
  isAnswerOnly: flag,
});

export const venue = channel.extend({ locale: z.string().optional() });
