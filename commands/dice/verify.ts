import type { Command } from "../../src/bot/interactions/command.ts";
import { integerOption, textOption } from "../../src/bot/interactions/definition.ts";
import { mismatches, parseSecret } from "../../src/core/dice/fairness.ts";
import { english } from "../../src/languages/language.ts";
import { readPlayer } from "../../src/services/players.ts";
import { startButton } from "../../src/views/dice/game-buttons.ts";
import { checkedView, unstoredView, verifyView } from "../../src/views/dice/verify.ts";
import { row } from "../../src/views/reply.ts";

export const verify: Command = {
  name: "verify",
  description: "command.dice.verify",
  options: [
    textOption("secret", "command.dice.verify.secret", { required: true }),
    integerOption("roll", "command.dice.verify.roll", { min_value: 1, max_value: 1e15 }),
    textOption("lucky", "command.dice.verify.lucky"),
  ],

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
      return { ...reply, isPrivate: true, rows: ownerId === user.id ? [] : [row(startButton(english))] };
    },
  },
};
