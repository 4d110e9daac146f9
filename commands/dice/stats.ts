import type { Command } from "../../src/bot/interactions/command.ts";
import { userOption } from "../../src/bot/interactions/definition.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { readPlayer } from "../../src/services/players.ts";
import { statsView } from "../../src/views/dice/stats.ts";

export const stats: Command = {
  name: "stats",
  description: "command.dice.stats",
  options: [userOption("player", "command.dice.stats.player")],

  async run(request, { store }) {
    const who = request.person("player") ?? request.user;
    const { player } = await readPlayer(store, request.guildId, who.id);
    if (player) return statsView({ ...player, name: who.name });
    if (who.id === request.user.id) throw new Refusal({ kind: "no-own-record" });
    throw new Refusal({ kind: "no-record", person: who });
  },
};
