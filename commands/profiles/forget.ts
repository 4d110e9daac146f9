import { forgetQuestion, forgottenView } from "../../src/features/profiles/views/forget.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { confirmButtons } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";

export const forget: Subcommand = {
  data: subcommand("forget", "command.dice.forget"),
  async run(request, { privacy, confirmations }) {
    const remains = await privacy.preview(request.guildId, request.user.id);
    return forgetQuestion(request.say, confirmations.ask(request), remains);
  },
  buttons: confirmButtons("forget", async (request, { privacy }) => {
    const { say, guildId, user, deadline } = request;
    request.ifCutShort = "forget.cut-short";
    const { secret, waitsUntil } = await privacy.forget(guildId, user.id, deadline);
    return forgottenView(say, secret, waitsUntil);
  }),
};
