import { isInPlay, mayTakeDays, viewOfTable, waitsFor } from "../../src/features/dominoes/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/index.ts";
import { waitingMatches } from "../../src/features/tournaments/index.ts";
import { privateMenuView, publicMenuView, type Waiting } from "../../src/features/welcome/views/menu.ts";
import type { Command, Handler } from "../../src/platform/discord/interactions/command.ts";
import { booleanOption, slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { ifDamaged } from "../../src/platform/store/errors.ts";

/** Their turns, their invitations, and a live match, which waits for them even between turns. */
async function waitingTables(request: Request, { tables }: TournamentsContext): Promise<Waiting["tables"]> {
  const userId = request.user.id;
  return (await tables.of(request)).flatMap(({ ref: { tableId }, table }) => {
    const view = viewOfTable(table, userId);
    const isInvited = !table.match && view.invited?.some(({ id }) => id === userId);
    return isInvited || waitsFor(table, userId) || (isInPlay(table) && !mayTakeDays(view)) ? [{ tableId, view }] : [];
  });
}

async function waitingDeal({ guildId, user }: Request, { daily }: TournamentsContext): Promise<Waiting["daily"]> {
  const tried = await daily.triedBy(guildId, user.id);
  if (tried) return (await daily.finishedMatch(guildId, user.id, tried.day)) ? undefined : "begun";
  const { days } = await daily.streakOf(guildId, user.id);
  return days > 0 ? { days } : undefined;
}

const privateMenu: Handler<TournamentsContext> = async (request, context) => {
  request.takeTime({ inPrivate: true });
  // One game's damaged record must not shut the way to the others.
  const tables = await waitingTables(request, context).catch(ifDamaged([]));
  const daily = await waitingDeal(request, context).catch(ifDamaged(undefined));
  const matches = await waitingMatches(request, context.tournaments);
  return privateMenuView(request.say, request.user.id, { tables, matches, daily });
};

export const play: Command<TournamentsContext> = {
  data: slashCommand("play", "command.play", booleanOption("public", "command.play.public")),
  run: async (request, context) =>
    request.boolean("public")
      ? publicMenuView(await request.sayAloud(), context.commandIds)
      : privateMenu(request, context),
  buttons: { play: privateMenu },
};
