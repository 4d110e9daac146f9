import { asHostError } from "../runtime/host-error.ts";
import { backupFolderOf } from "./backup/folder.ts";
import { connect } from "./connect.ts";
import { type Database, type DatabaseAddress, type OpenOptions, writeRows } from "./database.ts";
import { checkFormat, FORMAT_KEY, FORMAT_VERSION, halfRestored } from "./format.ts";
import { upgrade } from "./upgrade.ts";

/** Opens the database for play. It makes one that is not there, and upgrades one of an earlier format. */
export async function openDatabase(
  address: DatabaseAddress,
  options: OpenOptions = {},
): Promise<{ database: Database; isNew: boolean }> {
  const database = await connect(address, options);
  try {
    const { condition, version } = await checkFormat(database);
    if (condition === "half-restored") throw halfRestored(database.place);
    if (condition === "empty") await writeRows(database, [{ key: FORMAT_KEY, value: { version: FORMAT_VERSION } }]);
    if (condition === "outdated") await upgrade(database, version, backupFolderOf(address), options);
    await database.letOthersIn();
    return { database, isNew: condition === "empty" };
  } catch (error) {
    await database.close();
    throw asHostError(
      error,
      `Cannot use ${database.place}`,
      "Check that it has room, and that this user may write to it.",
    );
  }
}
