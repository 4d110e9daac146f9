// Domino tournaments, which run themselves.

import { tournamentCommand } from "../../../commands/tournaments/commands.ts";
import type { Feature } from "../../platform/feature.ts";
import type { TournamentsContext } from "./context.ts";
import { connectTournaments, tournamentsServices } from "./context.ts";
import { tournamentIndexRecords, tournamentRecords } from "./records.ts";

export const tournaments: Feature<TournamentsContext> = {
  records: [tournamentIndexRecords, tournamentRecords],
  services: tournamentsServices,
  connect: connectTournaments,
  commands: [tournamentCommand],
  jobs: ({ tournamentRunner }) => [
    {
      kind: tournamentRecords,
      name: "step",
      paced: "never",
      run: ([guildId, tournamentId], uptime) => tournamentRunner.step({ guildId, tournamentId }, uptime),
    },
  ],
};

// What later features may use.
export type { TournamentsContext } from "./context.ts";
