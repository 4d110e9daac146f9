import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { ladderView } from "../../src/features/dominoes/views/careers.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";
import { turnPage } from "../../src/platform/discord/interactions/paging.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Say } from "../../src/platform/languages/language.ts";
import type { Reply } from "../../src/platform/views/reply.ts";

async function ladder(say: Say, request: Request, { careers }: DominoesContext, page: number): Promise<Reply> {
  request.takeTime();
  return ladderView(say, await careers.inServer(request.guildId), request.user, page);
}

export const top: Subcommand<DominoesContext> = {
  data: subcommand("top", "command.domino-table.top"),
  run: async (request, context) => ladder(await request.sayAloud(), request, context, 1),

  buttons: {
    ladder: repeatable((request, context, [callerId, page]) =>
      turnPage(request, callerId, (say) => ladder(say, request, context, Number(page))),
    ),
  },
};
