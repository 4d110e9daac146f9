import type { Command, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { ladderView } from "../../src/views/dominoes/careers.ts";
import { turned } from "../../src/views/pages.ts";
import type { Reply } from "../../src/views/reply.ts";

async function ladder(request: Request, { careers }: Context, page: number): Promise<Reply> {
  request.takeTime();
  return ladderView(request.say, await careers.inServer(request.guildId), request.user, page);
}

export const top: Command = {
  name: "top",
  description: "command.domino-table.top",
  run: (request, context) => ladder(request, context, 1),

  buttons: {
    ladder: async (request, context, [callerId, page]) =>
      turned(await ladder(request, context, Number(page)), request.user, callerId),
  },
};
