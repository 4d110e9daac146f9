import type { Command, Context } from "../../src/bot/interactions/command.ts";
import { integerOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { seasonRanking } from "../../src/core/pots/standings.ts";
import { turned } from "../../src/views/pages.ts";
import { pastTopView, topView } from "../../src/views/pots/top.ts";
import type { Reply } from "../../src/views/reply.ts";

async function thisSeason(request: Request, { seasons, standings }: Context, page: number): Promise<Reply> {
  const { say, guildId, user } = request;
  request.takeTime();
  const current = await seasons.current(guildId);
  const { untold } = current;
  // A private copy of the leaderboard tells the server nothing.
  if (untold) request.afterwards(async (sent) => (sent?.publicId ? seasons.markTold(guildId, untold) : undefined));
  return topView(say, seasonRanking(await standings.of(guildId)), user, page, current);
}

async function pastSeason(
  { say, guildId, user }: Request,
  { seasons }: Context,
  season: number,
  page: number,
): Promise<Reply> {
  return pastTopView(say, await seasons.past(guildId, season), user, page);
}

export const top: Command = {
  name: "top",
  description: "command.dice.top",
  options: [integerOption("season", "command.dice.top.season", { min_value: 1 })],

  run(request, context) {
    const season = request.integer("season");
    return season ? pastSeason(request, context, season, 1) : thisSeason(request, context, 1);
  },

  buttons: {
    top: async (request, context, [callerId, page]) =>
      turned(await thisSeason(request, context, Number(page)), request.user, callerId),
    "past-top": async (request, context, [callerId, season, page]) =>
      turned(await pastSeason(request, context, Number(season), Number(page)), request.user, callerId),
  },
};
