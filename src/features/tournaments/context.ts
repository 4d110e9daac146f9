import type { DailyContext, DailyServices } from "../daily/index.ts";
import { TournamentMessages } from "./messages.ts";
import { TournamentRunner } from "./runner.ts";
import { tournamentListener } from "./storage.ts";
import { Tournaments } from "./tournaments.ts";
export function tournamentsServices({ store, clock, tables }: DailyServices) {
  tables.storage.onEnd(tournamentListener(clock));
  return { tournaments: new Tournaments(store, clock, tables) };
}

export function connectTournaments(context: DailyContext & TournamentsServices) {
  const { tournaments, tables, clock } = context;
  const tournamentMessages = new TournamentMessages(context, tournaments.storage);
  return {
    tournamentMessages,
    tournamentRunner: new TournamentRunner(tournaments.storage, tables, tournamentMessages, clock),
  };
}

export type TournamentsServices = DailyServices & ReturnType<typeof tournamentsServices>;
export type TournamentsContext = DailyContext & TournamentsServices & ReturnType<typeof connectTournaments>;
