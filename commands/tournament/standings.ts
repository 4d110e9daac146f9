import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { repeatable } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { hasStarted } from "../../src/core/dominoes/tournament/tournament.ts";
import { cardView } from "../../src/views/tournament/card.ts";
import { exportView, standingsView } from "../../src/views/tournament/standings.ts";
import { turnPage } from "../paging.ts";
import { tournamentMeant, tournamentOption, tournamentsNamed } from "./shared.ts";

export const standings: Subcommand = {
  data: subcommand("standings", "command.tournament.standings", tournamentOption),

  async run(request, context) {
    const { ref, tournament } = await tournamentMeant(request, context);
    if (!hasStarted(tournament)) return { ...cardView(request.say, ref.tournamentId, tournament), isPrivate: true };
    return standingsView(await request.sayAloud(), ref.tournamentId, tournament, request.user.id, 1);
  },

  suggest: tournamentsNamed,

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
