import type { DiceContext } from "../../src/features/dice/context.ts";
import { DiceRefusal } from "../../src/features/dice/rules/refusal.ts";
import { startButton } from "../../src/features/dice/views/game-buttons.ts";
import { checkedView, unstoredView, verifyView } from "../../src/features/dice/views/verify.ts";
import { parseSecret, sealOf } from "../../src/platform/basics/secret.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand, textOption } from "../../src/platform/discord/interactions/definition.ts";
import { button, row } from "../../src/platform/views/reply.ts";

export const verify: Subcommand<DiceContext> = {
  data: subcommand(
    "verify",
    "command.dice.verify",
    textOption("secret", "command.dice.verify.secret").setRequired(true),
    integerOption("roll", "command.dice.verify.roll").setMinValue(1).setMaxValue(1e15),
    textOption("lucky", "command.dice.verify.lucky"),
  ),

  async run(request, { dice, faces }) {
    const secret = parseSecret(request.string("secret") ?? "");
    const { running, ended } = await dice.gamesOf(request.guildId, request.user.id);
    if (running && sealOf(running.secret) === secret) throw new DiceRefusal({ kind: "running-seal" });
    if (ended.some((game) => sealOf(game.secret) === secret)) throw new DiceRefusal({ kind: "ended-seal" });

    const stored = ended.find((game) => game.secret === secret)?.rolls ?? [];
    const asked = { secret, roll: request.integer("roll") ?? 1, typed: request.string("lucky") ?? "", stored };
    return verifyView(await request.sayAloud(), asked, faces);
  },

  buttons: {
    // Anyone may check anyone's game.
    verify: async ({ say, guildId, user }, { dice }, [ownerId = "", shown = "", extent]) => {
      const secret = parseSecret(shown);
      const rolls = await dice.rollsOf(guildId, ownerId, secret);
      const isWhole = extent === "all";
      const reply = rolls ? checkedView(say, secret, rolls, isWhole) : unstoredView(say, secret);
      const buttons = [
        ...(rolls?.length && !isWhole ? [button(say("button.all-rolls"), ["verify", ownerId, secret, "all"])] : []),
        ...(ownerId === user.id ? [] : [startButton(say)]),
      ];
      return { ...reply, isPrivate: true, rows: buttons.length > 0 ? [row(...buttons)] : [] };
    },
  },
};
