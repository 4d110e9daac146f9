import type { DiceContext } from "../../../src/features/dice/context.ts";
import { exportView } from "../../../src/features/dice/views/pots/export.ts";
import type { Subcommand } from "../../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand } from "../../../src/platform/discord/interactions/definition.ts";

export const exportStandings: Subcommand<DiceContext> = {
  data: subcommand(
    "export",
    "command.pots.export",
    integerOption("season", "command.pots.export.season").setMinValue(1),
  ),
  async run(request, { seasons, standings }) {
    request.requireAttaching();
    request.takeTime({ inPrivate: true });
    const [{ guildId, say, interaction }, season] = [request, request.integer("season")];
    if (season) return exportView(say, { ...(await seasons.past(guildId, season)), isOver: true }, interaction);
    const { server } = await seasons.current(guildId);
    const { ranking } = await standings.of(guildId);
    const rows = ranking.slice(0, ranking.length);
    return exportView(say, { number: server.numbered + 1, isOver: false, players: rows.length, rows }, interaction);
  },
};
