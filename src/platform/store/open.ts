import { backupFolderOf } from "../backup/folder.ts";
import { asHostError } from "../runtime/host-error.ts";
import { connect } from "./connect.ts";
import { type Database, type DatabaseAddress, type OpenOptions, writeRows } from "./database.ts";
import { checkFormat, FORMAT_KEY, FORMAT_VERSION, halfRestored, newDatabaseId } from "./format.ts";
import type { Formats } from "./migration.ts";
import { upgrade } from "./upgrade.ts";

/** Opens the database for play. It makes one that is not there, and upgrades one of an earlier format. */
export async function openDatabase(
  formats: Formats,
  address: DatabaseAddress,
  options: OpenOptions = {},
  backupFolder = backupFolderOf(address),
): Promise<{ database: Database; id: string; isNew: boolean }> {
  const database = await connect(address, options);
  try {
    const { condition, version, id: storedId } = await checkFormat(database);
    if (condition === "half-restored") throw halfRestored(database.place);
    const id = storedId ?? newDatabaseId();
    if (condition === "outdated") await upgrade(formats, database, { version, id }, backupFolder, options);
    else if (!storedId) await writeRows(database, [{ key: FORMAT_KEY, value: { version: FORMAT_VERSION, id } }]);
    await database.letOthersIn();
    return { database, id, isNew: condition === "empty" };
  } catch (error) {
    await database.close();
    throw asHostError(
      error,
      `Cannot use ${database.place}`,
      "Check that it has room, and that this user may write to it.",
    );
  }
}
