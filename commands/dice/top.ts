import type { Command, Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { Ranking, type Standing } from "../../src/core/pots/standings.ts";
import { topView } from "../../src/views/pots/standings.ts";
import type { Reply } from "../../src/views/reply.ts";

async function show(request: Request, { standings }: Context, page: number): Promise<Reply> {
  request.takeTime();
  return topView(request.say, new Ranking<Standing>(await standings.of(request.guildId)), request.user, page);
}

export const top: Command = {
  name: "top",
  description: "command.dice.top",
  run: (request, context) => show(request, context, 1),
  buttons: {
    // Another member gets a copy of their own, with their own place, and the caller keeps their page.
    async top(request, context, [callerId, page]) {
      const isCaller = callerId === request.user.id;
      return { ...(await show(request, context, Number(page))), inPlace: isCaller, isPrivate: !isCaller };
    },
  },
};
