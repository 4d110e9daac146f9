import { careerView, playButton } from "../../src/features/dominoes/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/index.ts";
import type { Person } from "../../src/platform/basics/person.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand, userOption } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Say } from "../../src/platform/languages/language.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { row } from "../../src/platform/views/reply.ts";

async function cardOf(request: Request, context: TournamentsContext, player: Person, say: Say): Promise<Reply> {
  const { guildId, user } = request;
  const { careers, daily, tournaments } = context;
  const rivalry = (await careers.of(guildId, user.id)).rivals.find(({ id }) => id === player.id);
  const [career, streak] = [await careers.of(guildId, player.id), await daily.streakOf(guildId, player.id)];
  const titles = await tournaments.titlesOf(guildId, player.id);
  return careerView(say, player, career, { streak, titles }, user, rivalry);
}

export const stats: Subcommand<TournamentsContext> = {
  data: subcommand("stats", "command.domino-table.stats", userOption("player", "command.domino-table.stats.player")),
  run: async (request, context) =>
    cardOf(request, context, request.person("player") ?? request.user, await request.sayAloud()),
  buttons: {
    async profile(request, context) {
      const card = await cardOf(request, context, request.user, request.say);
      return { ...card, rows: [row(playButton(request.say))], isPrivate: true };
    },
  },
};
