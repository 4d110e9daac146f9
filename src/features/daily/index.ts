// One hand of dominoes a day, the same for a whole server.

import { daily as dailyCommand } from "../../../commands/daily/daily.ts";
import type { Feature } from "../../platform/feature.ts";
import { expiryOf } from "../../platform/jobs/job.ts";
import type { DailyContext } from "./context.ts";
import { dailyServices } from "./context.ts";
import { dailyRecords, dealRecords, triedRecords } from "./records.ts";

export const daily: Feature<DailyContext> = {
  records: [dealRecords, triedRecords, dailyRecords],
  services: dailyServices,
  subcommands: { "domino-table": [dailyCommand] },
  jobs: (context) => [expiryOf(triedRecords, context)],
  stop: (context) => context.daily.stop(),
};

// What later features may use.
export type { DailyContext, DailyServices } from "./context.ts";
