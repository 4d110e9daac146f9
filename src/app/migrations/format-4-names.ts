// Format 4 gives some stored fields plainer names. This step comes last, as the others read the old ones.
import type { RawRecords } from "../../platform/store/raw-records.ts";

const NEW_NAMES: Record<string, string> = {
  fixture: "tournamentMatch",
  goingOrder: "forfeitOrder",
  untold: "unannounced",
};

export async function renameFields(records: RawRecords): Promise<void> {
  for (const prefix of ["table:", "match:", "server:", "log:"]) {
    for await (const { key, value } of records.scan(prefix)) if (value) await records.write(key, renamed(value));
  }
  for await (const { key, value } of records.scan("club:")) {
    await records.write(key.replace("club:", "tournament-index:"), value);
    await records.delete(key);
  }
}

function renamed(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(renamed);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [NEW_NAMES[name] ?? name, renamed(inner)]));
}
