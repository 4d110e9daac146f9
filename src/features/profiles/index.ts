// What a server holds about one person, across the games.

import { stats } from "../../../commands/profiles/domino-stats.ts";
import { forget } from "../../../commands/profiles/forget.ts";
import { profile } from "../../../commands/profiles/profile.ts";
import type { Feature } from "../../platform/feature.ts";
import type { TournamentsContext } from "../tournaments/index.ts";

export const profiles: Feature<TournamentsContext> = {
  commands: [profile],
  subcommands: { dice: [forget], "domino-table": [stats] },
};
