// Format 4 is reached in steps, each in a file of its own.
import { upgradeTables } from "./format-4-tables.ts";
import { upgradeTournaments } from "./format-4-tournaments.ts";
import type { Migration, RawRecords } from "./migration.ts";

const STEPS: Migration["run"][] = [upgradeTables, upgradeTournaments];

export async function toFormat4(records: RawRecords): Promise<void> {
  for (const step of STEPS) await step(records);
}
