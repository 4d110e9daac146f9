import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { Refusal } from "../../src/bot/request.ts";
import { readPlayer } from "../../src/store/players.ts";
import { startButton } from "../../src/views/game-buttons.ts";
import { statsView } from "../../src/views/stats.ts";
import { person } from "../../src/views/text.ts";

export const stats: Subcommand = {
  definition: subcommand("stats", "A player's record, luck and pot over time").addUserOption((option) =>
    option.setName("player").setDescription("Whose record (yours if left out)"),
  ),

  async run(request, { store }) {
    const who = request.person("player") ?? request.user;
    const { player } = await readPlayer(store, request.guildId, who.id);
    if (player) return statsView({ ...player, name: who.name });
    if (who.id === request.user.id)
      throw new Refusal("You have no record here yet. Press **Start** to play.", startButton());
    throw new Refusal(`${person(who)} has no record here yet. \`/dice top\` lists who has a pot.`);
  },
};
