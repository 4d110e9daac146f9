import type { DiceContext } from "../../src/features/dice/context.ts";
import { Ranking } from "../../src/features/dice/rules/pots/standings.ts";
import { PLACES_A_PAGE, pastTopView, topView } from "../../src/features/dice/views/pots/top.ts";
import { renamed } from "../../src/platform/basics/person.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand } from "../../src/platform/discord/interactions/definition.ts";
import { turnPage } from "../../src/platform/discord/interactions/paging.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Say } from "../../src/platform/languages/language.ts";
import { pageOf } from "../../src/platform/views/pages.ts";
import type { Reply } from "../../src/platform/views/reply.ts";

async function thisSeason(
  say: Say,
  request: Request,
  { seasons, standings }: DiceContext,
  page: number,
): Promise<Reply> {
  const { guildId, user } = request;
  request.takeTime();
  const current = await seasons.current(guildId);
  const { unannounced } = current;
  // A private copy of the leaderboard tells the server nothing.
  if (unannounced)
    request.afterwards(async (sent) => (sent?.publicId ? seasons.markAnnounced(guildId, unannounced) : undefined));
  const board = await standings.of(guildId);
  const seen = unannounced?.rows.flatMap(({ id }) => board.entryOf(id) ?? []) ?? [];
  const ended = unannounced && { ...unannounced, rows: renamed(unannounced.rows, [...seen, user]) };
  return topView(say, board, user, page, { ...current, unannounced: ended });
}

async function pastSeason(
  say: Say,
  request: Request,
  { seasons, names }: DiceContext,
  season: number,
  page: number,
): Promise<Reply> {
  const { guildId, user } = request;
  const past = await seasons.past(guildId, season);
  const { items } = pageOf(say, new Ranking(past.rows), PLACES_A_PAGE, page, "past-top");
  return pastTopView(say, { ...past, rows: renamed(past.rows, await names.lastSeen(guildId, items)) }, user, page);
}

export const top: Subcommand<DiceContext> = {
  data: subcommand("top", "command.dice.top", integerOption("season", "command.dice.top.season").setMinValue(1)),

  async run(request, context) {
    const [say, season] = [await request.sayAloud(), request.integer("season")];
    return season ? pastSeason(say, request, context, season, 1) : thisSeason(say, request, context, 1);
  },

  buttons: {
    top: repeatable((request, context, [callerId, page]) =>
      turnPage(request, callerId, (say) => thisSeason(say, request, context, Number(page))),
    ),
    "past-top": repeatable((request, context, [callerId, season, page]) =>
      turnPage(request, callerId, (say) => pastSeason(say, request, context, Number(season), Number(page))),
    ),
  },
};
