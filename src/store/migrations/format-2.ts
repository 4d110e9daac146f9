import type { RawRecords } from "./migration.ts";

export async function toFormat2(_records: RawRecords): Promise<void> {}
