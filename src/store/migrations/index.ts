import { toFormat2 } from "./format-2.ts";
import type { Migration } from "./migration.ts";

/** In order: the first turns format 1 into format 2. */
export const MIGRATIONS: Migration[] = [toFormat2];
