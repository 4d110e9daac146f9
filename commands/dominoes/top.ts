import type { Context, Subcommand } from "../../src/bot/interactions/command.ts";
import { repeatable } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { Say } from "../../src/languages/language.ts";
import { ladderView } from "../../src/views/dominoes/careers.ts";
import type { Reply } from "../../src/views/reply.ts";
import { turnPage } from "../paging.ts";

async function ladder(say: Say, request: Request, { careers }: Context, page: number): Promise<Reply> {
  request.takeTime();
  return ladderView(say, await careers.inServer(request.guildId), request.user, page);
}

export const top: Subcommand = {
  data: subcommand("top", "command.domino-table.top"),
  run: async (request, context) => ladder(await request.sayAloud(), request, context, 1),

  buttons: {
    ladder: repeatable((request, context, [callerId, page]) =>
      turnPage(request, callerId, (say) => ladder(say, request, context, Number(page))),
    ),
  },
};
