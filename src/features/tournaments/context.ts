import type { Request } from "../../platform/discord/interactions/request.ts";
import { canSee } from "../../platform/discord/interactions/sight.ts";
import type { DailyContext, DailyServices } from "../daily/index.ts";
import type { ListEntry } from "../dominoes/index.ts";
import { tableSlot } from "../dominoes/index.ts";
import { TournamentMessages } from "./messages.ts";
import { OwnMatches } from "./own-matches.ts";
import { waitingFor } from "./rules/matches.ts";
import { openReport } from "./rules/reports.ts";
import { TournamentRunner } from "./runner.ts";
import { tournamentListener } from "./storage.ts";
import { Tournaments } from "./tournaments.ts";
import { listEntry } from "./views/card.ts";
import { waitingEntry } from "./views/league.ts";
export function tournamentsServices({ store, clock, tables }: DailyServices) {
  tables.storage.onEnd(tournamentListener(clock));
  const tournaments = new Tournaments(store, clock, tables);
  return { tournaments, ownMatches: new OwnMatches(store, tournaments.storage, tables, clock) };
}

/** Someone's league matches that can be played now, each as a line with its button. */
export async function waitingMatches({ guildId, user, say }: Request, tournaments: Tournaments): Promise<ListEntry[]> {
  const leagues = (await tournaments.enteredBy(guildId, user.id)).filter(({ tournament }) => tournament.league);
  return leagues.flatMap(({ ref, tournament }) =>
    waitingFor(tournament, user.id)
      .filter((at) => openReport(tournament, at)?.side !== at.side)
      .map((at) => waitingEntry(say, ref.tournamentId, tournament, at)),
  );
}

export function connectTournaments(context: DailyContext & TournamentsServices) {
  const { tournaments, tables, clock, ownMatches, jobs } = context;
  // Taking a seat by Join is as much a try to play as opening the table was.
  tables.on("updated", (update) => {
    const { ref, table } = update;
    if (!table.leagueMatch || table.isClosed || table.turnCount > 1) return;
    jobs.soon(`tries ${ref.tableId}`, tableSlot(ref).key, () => ownMatches.noteTries(update));
  });
  context.alsoListed.push((request) => waitingMatches(request, tournaments));
  context.alsoListed.push(async (request) => {
    const joinable = await tournaments.openTo(request);
    return joinable
      .filter(({ card }) => canSee(context.client, request, card.channelId))
      .map((one) => listEntry(request.say, one.ref.tournamentId, one.tournament, one.card.channelId));
  });
  const tournamentMessages = new TournamentMessages(context, tournaments.storage);
  return {
    tournamentMessages,
    tournamentRunner: new TournamentRunner(tournaments.storage, tables, tournamentMessages, clock, ownMatches),
  };
}

export type TournamentsServices = DailyServices & ReturnType<typeof tournamentsServices>;
export type TournamentsContext = DailyContext & TournamentsServices & ReturnType<typeof connectTournaments>;
