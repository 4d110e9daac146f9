import type { DiceContext } from "../../src/features/dice/context.ts";
import { DiceRefusal } from "../../src/features/dice/rules/refusal.ts";
import { statsView } from "../../src/features/dice/views/stats.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand, userOption } from "../../src/platform/discord/interactions/definition.ts";

export const stats: Subcommand<DiceContext> = {
  data: subcommand("stats", "command.dice.stats", userOption("player", "command.dice.stats.player")),

  async run(request, { dice, moderation, seasons }) {
    const who = request.person("player") ?? request.user;
    const { player } = await dice.find(request.guildId, who.id);
    if (player)
      return statsView(
        await request.sayAloud(),
        { ...player, name: who.name },
        await seasons.medalsOf(request.guildId, who.id),
        await moderation.changesTo(request.guildId, who.id),
      );
    throw new DiceRefusal(who.id === request.user.id ? { kind: "no-own-record" } : { kind: "no-record", person: who });
  },
};
