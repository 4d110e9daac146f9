import { canSee } from "../../platform/discord/interactions/sight.ts";
import type { DailyContext, DailyServices } from "../daily/index.ts";
import { TournamentMessages } from "./messages.ts";
import { TournamentRunner } from "./runner.ts";
import { tournamentListener } from "./storage.ts";
import { Tournaments } from "./tournaments.ts";
import { listEntry } from "./views/card.ts";
export function tournamentsServices({ store, clock, tables }: DailyServices) {
  tables.storage.onEnd(tournamentListener(clock));
  return { tournaments: new Tournaments(store, clock, tables) };
}

export function connectTournaments(context: DailyContext & TournamentsServices) {
  const { tournaments, tables, clock } = context;
  context.alsoListed.push(async (request) => {
    const joinable = await tournaments.openTo(request);
    return joinable
      .filter(({ card }) => canSee(context.client, request, card.channelId))
      .map((one) => listEntry(request.say, one.ref.tournamentId, one.tournament, one.card.channelId));
  });
  const tournamentMessages = new TournamentMessages(context, tournaments.storage);
  return {
    tournamentMessages,
    tournamentRunner: new TournamentRunner(tournaments.storage, tables, tournamentMessages, clock),
  };
}

export type TournamentsServices = DailyServices & ReturnType<typeof tournamentsServices>;
export type TournamentsContext = DailyContext & TournamentsServices & ReturnType<typeof connectTournaments>;
