import type { DiceContext } from "../../../src/features/dice/context.ts";
import { logPage, logView } from "../../../src/features/dice/views/pots/moderation-log.ts";
import { peopleIn } from "../../../src/features/servers/index.ts";
import { renamed } from "../../../src/platform/basics/person.ts";
import type { Subcommand } from "../../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../../src/platform/views/reply.ts";

async function show({ say, guildId, user }: Request, { moderation, names }: DiceContext, page: number): Promise<Reply> {
  const entries = await moderation.entries(guildId);
  const people = renamed(peopleIn(logPage(say, entries, page).items), peopleIn(entries));
  return logView(say, entries, page, [...(await names.lastSeen(guildId, people)), user]);
}

export const log: Subcommand<DiceContext> = {
  data: subcommand("log", "command.pots.log"),
  run: (request, context) => show(request, context, 1),
  buttons: {
    log: repeatable(async (request, context, [page]) => ({
      ...(await show(request, context, Number(page))),
      inPlace: true,
    })),
  },
};
