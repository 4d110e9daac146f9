import type { TournamentsContext } from "../../src/features/tournaments/index.ts";
import { HELP_TOPICS, type Help, helpView } from "../../src/features/welcome/views/help.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import { type Command, repeatable } from "../../src/platform/discord/interactions/command.ts";
import { slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { accountLink, inviteLink } from "../../src/platform/discord/links.ts";

export const help: Command<TournamentsContext> = {
  data: slashCommand("help", "command.help"),
  worksAnywhere: true,
  run: async (request, context) => helpView(request.say, await helpFor(request, context)),
  buttons: {
    help: repeatable(async (request, context, [name]) => {
      const topic = HELP_TOPICS.find((one) => one === name);
      if (!topic) throw new Refusal({ kind: "unknown-button" });
      return { ...helpView(request.say, await helpFor(request, context), topic), inPlace: true };
    }),
  },
};

async function helpFor(request: Request, context: TournamentsContext): Promise<Help> {
  const { commandIds, settings, moderators, applicationId, isOpenToAccounts } = context;
  request.takeTime({ inPrivate: true });
  return {
    commandIds,
    contact: settings.contact,
    mayPlay: request.place.id !== undefined,
    hasTournaments: request.place.hasModerators,
    // If Discord does not say who was granted `/pots`, the players' help is still given.
    isModerator: await moderators.require(request).then(
      () => true,
      () => false,
    ),
    inviteLink: inviteLink(applicationId),
    accountLink: isOpenToAccounts ? accountLink(applicationId) : undefined,
  };
}
