import { type Services, type Subcommand, subcommand } from "../../src/bot/command.ts";
import type { Request } from "../../src/bot/request.ts";
import { Ranking, type Standing } from "../../src/core/standings.ts";
import type { Reply } from "../../src/views/reply.ts";
import { topView } from "../../src/views/standings.ts";

async function show(request: Request, { standings }: Services, page: number): Promise<Reply> {
  request.takeTime();
  return topView(new Ranking<Standing>(await standings.of(request.guildId)), request.user, page);
}

export const top: Subcommand = {
  definition: subcommand("top", "This server's largest pots, and your place"),
  run: (request, services) => show(request, services, 1),
  buttons: {
    // Another member gets a copy of their own, with their own place, and the caller keeps their page.
    async top(request, services, [callerId, page]) {
      const isCaller = callerId === request.user.id;
      return { ...(await show(request, services, Number(page))), inPlace: isCaller, isPrivate: !isCaller };
    },
  },
};
