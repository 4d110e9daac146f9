import type { DiceContext } from "../../../src/features/dice/context.ts";
import { parseNewPot } from "../../../src/features/dice/rules/pots/amount.ts";
import { potChangeView } from "../../../src/features/dice/views/pots/moderation.ts";
import { actOf, reasonOption } from "../../../src/features/servers/index.ts";
import type { Subcommand } from "../../../src/platform/discord/interactions/command.ts";
import { subcommand, textOption } from "../../../src/platform/discord/interactions/definition.ts";
import { playerOption, targetOf } from "./shared.ts";

export const set: Subcommand<DiceContext> = {
  data: subcommand(
    "set",
    "command.pots.set",
    playerOption,
    textOption("amount", "command.pots.set.amount").setRequired(true),
    reasonOption,
  ),
  async run(request, { pots }) {
    const sum = parseNewPot(request.string("amount") ?? "", request.say.notation);
    const changed = await pots.change(actOf(request), targetOf(request), sum);
    return potChangeView(await request.sayAloud(), changed);
  },
};
