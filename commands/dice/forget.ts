import type { Command } from "../../src/bot/interactions/command.ts";
import { confirmButtons } from "../../src/bot/interactions/command.ts";
import { forgetQuestion, forgottenView } from "../../src/views/dice/forget.ts";

export const forget: Command = {
  name: "forget",
  description: "command.dice.forget",
  async run(request, { privacy, confirmations }) {
    const { waitsUntil, kept } = await privacy.preview(request.guildId, request.user.id);
    return forgetQuestion(request.say, confirmations.ask(request), waitsUntil, Boolean(kept?.rolled));
  },
  buttons: confirmButtons("forget", async ({ say, guildId, user, deadline }, { privacy }) => {
    const { secret, waitsUntil } = await privacy.forget(guildId, user.id, deadline);
    return forgottenView(say, secret, waitsUntil);
  }),
};
