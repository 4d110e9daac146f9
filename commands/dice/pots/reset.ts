import type { DiceContext } from "../../../src/features/dice/context.ts";
import { potChangeView } from "../../../src/features/dice/views/pots/moderation.ts";
import { actOf, reasonOption } from "../../../src/features/servers/index.ts";
import type { Subcommand } from "../../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../../src/platform/discord/interactions/definition.ts";
import { playerOption, targetOf } from "./shared.ts";

export const reset: Subcommand<DiceContext> = {
  data: subcommand("reset", "command.pots.reset", playerOption, reasonOption),
  async run(request, { pots }) {
    const changed = await pots.change(actOf(request), targetOf(request));
    return potChangeView(await request.sayAloud(), changed);
  },
};
