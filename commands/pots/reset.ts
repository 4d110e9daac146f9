import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { potChangeView } from "../../src/views/pots/moderation.ts";
import { actOf, playerOption, reasonOption, targetOf } from "./shared.ts";

export const reset: Subcommand = {
  data: subcommand("reset", "command.pots.reset", playerOption, reasonOption),
  async run(request, { pots }) {
    const changed = await pots.change(actOf(request), targetOf(request));
    return potChangeView(await request.sayAloud(), changed);
  },
};
