import { careerView } from "../../src/features/dominoes/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/index.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand, userOption } from "../../src/platform/discord/interactions/definition.ts";

export const stats: Subcommand<TournamentsContext> = {
  data: subcommand("stats", "command.domino-table.stats", userOption("player", "command.domino-table.stats.player")),
  async run(request, { careers, daily, tournaments }) {
    const { guildId, user } = request;
    const player = request.person("player") ?? user;
    const rivalry = (await careers.of(guildId, user.id)).rivals.find(({ id }) => id === player.id);
    const [career, streak] = [await careers.of(guildId, player.id), await daily.streakOf(guildId, player.id)];
    const titles = await tournaments.titlesOf(guildId, player.id);
    return careerView(await request.sayAloud(), player, career, { streak, titles }, user, rivalry);
  },
};
