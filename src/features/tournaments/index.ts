// Domino tournaments, which run themselves.

import { tournamentCommand } from "../../../commands/tournaments/commands.ts";
import type { Feature } from "../../platform/feature.ts";
import type { Job } from "../../platform/jobs/job.ts";
import type { TournamentsContext } from "./context.ts";
import { connectTournaments, tournamentsServices } from "./context.ts";
import { tournamentIndexRecords, tournamentRecords } from "./records.ts";

export const tournaments: Feature<TournamentsContext> = {
  records: [tournamentIndexRecords, tournamentRecords],
  services: tournamentsServices,
  connect: connectTournaments,
  commands: [tournamentCommand],
  jobs({ tournamentRunner }) {
    const run: Job["run"] = ([guildId, tournamentId], uptime) =>
      tournamentRunner.step({ guildId, tournamentId }, uptime);
    return [
      // People are waiting at a night. After an outage, leagues can wait their turn.
      { kind: tournamentRecords, name: "step", paced: "never", run },
      { kind: tournamentRecords, name: "league-step", run },
    ];
  },
};

// What later features may use.
export type { TournamentsContext } from "./context.ts";
export { waitingMatches } from "./context.ts";
