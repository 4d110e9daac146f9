// Schemas that several kinds of record share.
import { z } from "zod";
import { MAX_POT } from "../../core/pots/money.ts";

export const natural = z.int().nonnegative();
export const dollars = natural.max(MAX_POT);
export const person = z.object({ id: z.string(), name: z.string() });
