// Format 4 is reached in steps, each in a file of its own.

import type { Migration, RawRecords } from "../../platform/store/migration.ts";
import { renameFields } from "./format-4-names.ts";
import { upgradeTables } from "./format-4-tables.ts";
import { upgradeTournaments } from "./format-4-tournaments.ts";

const STEPS: Migration["run"][] = [upgradeTables, upgradeTournaments, renameFields];

export async function toFormat4(records: RawRecords): Promise<void> {
  for (const step of STEPS) await step(records);
}
