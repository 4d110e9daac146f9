import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand, textOption } from "../../src/bot/interactions/definition.ts";
import { parseNewPot } from "../../src/core/pots/amount.ts";
import { potChangeView } from "../../src/views/pots/moderation.ts";
import { actOf, playerOption, reasonOption, targetOf } from "./shared.ts";

export const set: Subcommand = {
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
