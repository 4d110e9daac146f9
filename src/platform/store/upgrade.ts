import { saveUpgradeBackup, UPGRADE_BACKUP_DAYS } from "../backup/before-upgrade.ts";
import { warningsOf } from "../backup/tally.ts";
import { asHostError } from "../runtime/host-error.ts";
import type { Database, OpenOptions } from "./database.ts";
import { FORMAT_VERSION } from "./format.ts";
import { migrate } from "./migrate.ts";
import type { Formats } from "./migration.ts";

/** Saves a backup in `folder` that the earlier release can restore, and then migrates. A kill at any point is safe. */
export async function upgrade(
  formats: Formats,
  database: Database,
  { version: from, id }: { version: number; id: string },
  folder: string,
  { report }: OpenOptions,
): Promise<void> {
  const { place } = database;
  await database.keepOthersOut();
  report?.(`Upgrading ${place} from format ${from} to format ${FORMAT_VERSION}. A large database takes some minutes.`);

  const { file, tally } = await saveUpgradeBackup(formats, database, from, folder).catch((error: unknown) => {
    throw asHostError(
      error,
      `${place} was not upgraded, because its backup could not be saved first`,
      `Nothing was changed. Check that ${folder} is a folder that this user may write to, and that it has room.`,
    );
  });
  report?.(`Saved a backup for the earlier release as ${file}. It will be deleted in ${UPGRADE_BACKUP_DAYS} days.`);
  for (const warning of warningsOf(tally)) report?.(warning);

  await migrate(formats, database, from, id).catch((error: unknown) => {
    throw asHostError(
      error,
      `The upgrade of ${place} did not finish`,
      "Nothing was lost. Check that the database has room for a second copy of its records, and start Pips again.",
    );
  });
  report?.(`Upgraded ${place} to format ${FORMAT_VERSION}`);
}
