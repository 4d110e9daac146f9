import type { Command } from "../../src/bot/interactions/command.ts";
import { potChangeView } from "../../src/views/pots/moderation.ts";
import { actOf, playerOption, reasonOption, targetOf } from "./shared.ts";

export const reset: Command = {
  name: "reset",
  description: "command.pots.reset",
  options: [playerOption, reasonOption],
  async run(request, { pots }) {
    const changed = await pots.change(actOf(request), targetOf(request));
    return potChangeView(await request.sayAloud(), changed);
  },
};
