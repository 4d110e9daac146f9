// Format 4 is reached in steps, each in a file of its own.

import type { Migration } from "../../platform/store/migration.ts";
import type { RawRecords } from "../../platform/store/raw-records.ts";
import { giveProvenBadges } from "./format-4-badges.ts";
import { renameFields } from "./format-4-names.ts";
import { upgradeRounds } from "./format-4-rounds.ts";
import { upgradeTables } from "./format-4-tables.ts";
import { upgradeTournaments } from "./format-4-tournaments.ts";

const STEPS: Migration["run"][] = [upgradeTables, upgradeTournaments, upgradeRounds, giveProvenBadges, renameFields];

export async function toFormat4(records: RawRecords): Promise<void> {
  for (const step of STEPS) await step(records);
}
