import { forgetQuestion, forgottenView } from "../../src/features/profiles/views/forget.ts";
import type { TournamentsContext } from "../../src/features/tournaments/index.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { confirmButtons } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";

export const forget: Subcommand<TournamentsContext> = {
  data: subcommand("forget", "command.dice.forget"),
  async run(request, { remains, daily, confirmations }) {
    const { say, guildId, user } = request;
    const [left, tried] = [await remains.of(guildId, user.id), await daily.triedBy(guildId, user.id)];
    return forgetQuestion(say, confirmations.ask(request), {
      ...left,
      tried,
      hasModerators: request.place.hasModerators,
    });
  },
  buttons: confirmButtons<TournamentsContext, undefined>("forget", async (request, { privacy, remains }) => {
    const { say, guildId, user, deadline } = request;
    request.ifCutShort = "forget.cut-short";
    const { secret, waitsUntil } = await remains.of(guildId, user.id);
    await privacy.forget(guildId, user.id, deadline);
    return forgottenView(say, secret, waitsUntil);
  }),
};
