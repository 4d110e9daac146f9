import type { Context, Subcommand } from "../../src/bot/interactions/command.ts";
import { repeatable } from "../../src/bot/interactions/command.ts";
import { subcommand, textOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { hasStarted, tournamentError } from "../../src/core/dominoes/tournament/tournament.ts";
import type { StoredTournament } from "../../src/services/tournaments/storage.ts";
import { fitting, MOST_SUGGESTIONS, type Suggestion } from "../../src/views/suggestions.ts";
import { cardView } from "../../src/views/tournament/card.ts";
import { exportView, standingsView, tournamentSuggestions } from "../../src/views/tournament/standings.ts";
import { turnPage } from "../paging.ts";
import { tournamentHere } from "./shared.ts";

/** The latest first. */
async function named(request: Request, { tournaments }: Context): Promise<Suggestion[]> {
  const listed = (await tournaments.storage.club(request.guildId)).tournaments;
  return fitting(request.string("tournament"), tournamentSuggestions(request.say, listed));
}

async function meant(request: Request, context: Context): Promise<StoredTournament> {
  if (!request.string("tournament")) return tournamentHere(request, context);
  const [latest] = await named(request, context);
  if (!latest) throw tournamentError("which");
  return context.tournaments.get(request.guildId, latest.value);
}

export const standings: Subcommand = {
  data: subcommand(
    "standings",
    "command.tournament.standings",
    textOption("tournament", "command.tournament.standings.tournament").setAutocomplete(true),
  ),

  async run(request, context) {
    const { ref, tournament } = await meant(request, context);
    if (!hasStarted(tournament)) return { ...cardView(request.say, ref.tournamentId, tournament), isPrivate: true };
    return standingsView(await request.sayAloud(), ref.tournamentId, tournament, request.user.id, 1);
  },

  suggest: async (request, context) => (await named(request, context)).slice(0, MOST_SUGGESTIONS),

  buttons: {
    "tournament-standings": repeatable(
      async (request, { tournaments }, [callerId, id = "", page]) => {
        const { tournament } = await tournaments.get(request.guildId, id);
        return turnPage(request, callerId, async (say) =>
          standingsView(say, id, tournament, request.user.id, Number(page)),
        );
      },
      ({ path: [, callerId] }) => callerId !== "",
    ),

    async "tournament-export"(request, { tournaments }, [id = ""]) {
      request.requireAttaching();
      return exportView(request.say, (await tournaments.get(request.guildId, id)).tournament, request.interaction);
    },
  },
};
