// In format 4 a round of dice stores how far its message has caught up, as every live message does.

import { z } from "zod";
import type { RawRecords } from "../../platform/store/raw-records.ts";

const rounds = z.array(z.looseObject({ venue: z.looseObject({}), messageId: z.string().nullable() }));

export async function upgradeRounds(records: RawRecords): Promise<void> {
  for await (const { key, value } of records.scan("rounds:")) {
    const upgraded = rounds
      .safeParse(value)
      .data?.map(({ venue, messageId, ...rest }) => ({ ...rest, shown: { ...venue, messageId, revision: 0 } }));
    if (upgraded) await records.write(key, upgraded);
  }
}
