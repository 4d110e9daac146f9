import type { Command, Services } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { Ranking, type Standing } from "../../src/core/pots/standings.ts";
import { topView } from "../../src/views/pots/standings.ts";
import type { Reply } from "../../src/views/reply.ts";

async function show(request: Request, { standings }: Services, page: number): Promise<Reply> {
  request.takeTime();
  return topView(new Ranking<Standing>(await standings.of(request.guildId)), request.user, page);
}

export const top: Command = {
  name: "top",
  description: "command.dice.top",
  run: (request, services) => show(request, services, 1),
  buttons: {
    // Another member gets a copy of their own, with their own place, and the caller keeps their page.
    async top(request, services, [callerId, page]) {
      const isCaller = callerId === request.user.id;
      return { ...(await show(request, services, Number(page))), inPlace: isCaller, isPrivate: !isCaller };
    },
  },
};
