import type { Migration } from "../../platform/store/migration.ts";
import { kindInFormat1 } from "./format-1.ts";
import { toFormat2 } from "./format-2.ts";
import { kindInFormat2 } from "./format-2-kinds.ts";
import { toFormat3 } from "./format-3.ts";
import { kindInFormat3 } from "./format-3-kinds.ts";
import { toFormat4 } from "./format-4.ts";

/** In order: the first turns format 1 into format 2, and the last gives `FORMAT_VERSION`. */
export const MIGRATIONS: Migration[] = [
  { earlierKindOf: kindInFormat1, run: toFormat2 },
  { earlierKindOf: kindInFormat2, run: toFormat3 },
  { earlierKindOf: kindInFormat3, run: toFormat4 },
];
