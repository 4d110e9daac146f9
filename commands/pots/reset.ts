import type { Command } from "../../src/bot/interactions/command.ts";
import { potChangeView } from "../../src/views/pots/moderation.ts";
import { actOf, playerOption, reasonOption, targetOf } from "./shared.ts";

export const reset: Command = {
  name: "reset",
  description: "command.pots.reset",
  options: [playerOption, reasonOption],
  run: async (request, { pots }) =>
    potChangeView(request.sayAloud, await pots.change(actOf(request), targetOf(request))),
};
