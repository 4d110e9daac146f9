import type { Command } from "../../src/bot/interactions/command.ts";
import { userOption } from "../../src/bot/interactions/definition.ts";
import { careerView } from "../../src/views/dominoes/careers.ts";

export const stats: Command = {
  name: "stats",
  description: "command.domino-table.stats",
  options: [userOption("player", "command.domino-table.stats.player")],

  async run(request, { careers }) {
    const { guildId, user } = request;
    const player = request.person("player") ?? user;
    const rivalry = (await careers.of(guildId, user.id)).rivals.find(({ id }) => id === player.id);
    return careerView(await request.sayAloud(), player, await careers.of(guildId, player.id), user, rivalry);
  },
};
