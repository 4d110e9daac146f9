import type { Command } from "../../src/bot/interactions/command.ts";
import { integerOption, textOption } from "../../src/bot/interactions/definition.ts";
import { parseSecret } from "../../src/core/dice/fairness.ts";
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

  async run(request, { faces }) {
    const secret = parseSecret(request.string("secret") ?? "");
    return verifyView(request.say, secret, request.integer("roll") ?? 1, request.string("lucky") ?? "", faces);
  },

  buttons: {
    // Anyone may check anyone's game.
    async verify({ say, guildId, user }, { dice }, [ownerId = "", shown = ""]) {
      const secret = parseSecret(shown);
      const rolls = await dice.rollsOf(guildId, ownerId, secret);
      const reply = rolls ? checkedView(say, secret, rolls) : unstoredView(say, secret);
      return { ...reply, isPrivate: true, rows: ownerId === user.id ? [] : [row(startButton(say))] };
    },
  },
};
