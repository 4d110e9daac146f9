import { type Subcommand, subcommand, textOption } from "../../src/bot/command.ts";
import { mismatches, parseSecret } from "../../src/core/fairness.ts";
import { readPlayer } from "../../src/store/players.ts";
import { startButton } from "../../src/views/game-buttons.ts";
import { row } from "../../src/views/reply.ts";
import { checkedView, unstoredView, verifyView } from "../../src/views/verify.ts";

export const verify: Subcommand = {
  definition: subcommand("verify", "Work out the seal and the rolls from a game's secret")
    .addStringOption(textOption("secret", "The 64 digits shown when the game ended").setRequired(true))
    .addIntegerOption((option) =>
      option.setName("roll").setDescription("Which roll (1 if left out)").setMinValue(1).setMaxValue(1e15),
    )
    .addStringOption(textOption("lucky", "The lucky phrase at that roll, if there was one")),

  run: async (request, { faces }) =>
    verifyView(
      parseSecret(request.string("secret") ?? ""),
      request.integer("roll") ?? 1,
      request.string("lucky") ?? "",
      faces,
    ),

  buttons: {
    // Anyone may check anyone's game.
    async verify({ guildId, user }, { store }, [ownerId = "", shown = ""]) {
      const secret = parseSecret(shown);
      const game = (await readPlayer(store, guildId, ownerId)).player?.lastGame;
      const reply =
        game?.secret === secret
          ? checkedView(secret, game.rolls, mismatches(secret, game.rolls))
          : unstoredView(secret);
      return { ...reply, isPrivate: true, rows: ownerId === user.id ? [] : [row(startButton())] };
    },
  },
};
