// One hand of dominoes a day, the same for a whole server.

import { daily as dailyCommand } from "../../../commands/daily/daily.ts";
import { postHere } from "../../../commands/daily/post.ts";
import type { Feature } from "../../platform/feature.ts";
import { expiryOf } from "../../platform/jobs/job.ts";
import type { DailyContext } from "./context.ts";
import { dailyServices } from "./context.ts";
import { OpenResults, reviewJob } from "./open-results.ts";
import { followTimeZones, postJobs } from "./post/jobs.ts";
import { postRecords } from "./post/records.ts";
import { postSetting } from "./post/setting.ts";
import { dailyRecords, dealRecords, streakRecords, triedRecords } from "./records.ts";

export const daily: Feature<DailyContext> = {
  records: [dealRecords, streakRecords, triedRecords, dailyRecords, postRecords],
  services: dailyServices,
  connect(context) {
    context.laterSettings.push(postSetting(context));
    followTimeZones(context);
    return { openResults: new OpenResults(context) };
  },
  buttons: { "post-daily": postHere },
  subcommands: { "domino-table": [dailyCommand] },
  jobs: (context) => [expiryOf(triedRecords, context), reviewJob(context.daily), ...postJobs(context)],
  stop: (context) => context.daily.stop(),
};

// What later features may use.
export type { DailyContext, DailyServices } from "./context.ts";
