import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import type { Tournament } from "../../src/features/tournaments/rules/tournament.ts";
import { isTakingPart, tournamentError } from "../../src/features/tournaments/rules/tournament.ts";
import type { StoredTournament } from "../../src/features/tournaments/storage.ts";
import { tournamentSuggestions } from "../../src/features/tournaments/views/standings.ts";
import { textOption } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { fitting, MOST_SUGGESTIONS, type Suggestion } from "../../src/platform/views/suggestions.ts";

/** The latest in this channel or, in a table's thread, in that thread's channel. */
export async function tournamentHere(request: Request, { tournaments }: TournamentsContext): Promise<StoredTournament> {
  const { guildId, channelId, parentId } = request;
  const listed = (await tournaments.storage.tournamentIndex(guildId)).tournaments;
  const latest = listed.find((one) => one.channelId === channelId) ?? listed.find((one) => one.channelId === parentId);
  if (!latest) throw tournamentError("none-here");
  return tournaments.get(guildId, latest.id);
}

/**
 * Of those that someone is in: this channel's, or else their night. Their only league is meant if this channel has no
 * tournament that could be. Otherwise it is this channel's, which will say that they are not in it.
 */
export async function tournamentWith(
  request: Request,
  context: TournamentsContext,
  userId: string,
  couldBeMeant: (tournament: Tournament) => boolean = () => true,
): Promise<StoredTournament> {
  const open = (await context.tournaments.storage.open(request.guildId)).filter((one) => couldBeMeant(one.tournament));
  const isHere = (stored: StoredTournament): boolean => isInItsChannel(request, stored);
  const entered = open.filter(({ tournament }) => isTakingPart(tournament, userId));
  const meant = entered.find(isHere) ?? entered.find(({ tournament }) => !tournament.days) ?? open.find(isHere);
  if (!meant && entered.length > 1) throw tournamentError("which-league");
  return meant ?? entered[0] ?? tournamentHere(request, context);
}

/** A table's thread counts as its channel. */
function isInItsChannel({ channelId, parentId }: Request, { card }: StoredTournament): boolean {
  return [channelId, parentId].includes(card.channelId);
}

export const tournamentOption = textOption("tournament", "command.tournament.standings.tournament").setAutocomplete(
  true,
);

/** Those that fit `tournament`, the latest first. With `isOpen`, none that is over. */
export async function tournamentsNamed(
  request: Request,
  { tournaments }: TournamentsContext,
  isOpen = false,
): Promise<Suggestion[]> {
  const listed = (await tournaments.storage.tournamentIndex(request.guildId)).tournaments.filter(
    ({ isOver }) => !(isOpen && isOver),
  );
  return fitting(request.string("tournament"), tournamentSuggestions(request.say, listed)).slice(0, MOST_SUGGESTIONS);
}

export async function tournamentMeant(
  request: Request,
  context: TournamentsContext,
  isOpen = false,
): Promise<StoredTournament> {
  if (!request.string("tournament")) return tournamentHere(request, context);
  const [latest] = await tournamentsNamed(request, context, isOpen);
  if (!latest) throw tournamentError(isOpen ? "none-open" : "which");
  return context.tournaments.get(request.guildId, latest.value);
}

/** News for a tournament's players. If the command came from elsewhere, it is posted in their channel too. */
export function announced(
  request: Request,
  { sender }: TournamentsContext,
  stored: StoredTournament,
  news: Reply,
): Reply {
  if (news.isPrivate || isInItsChannel(request, stored)) return news;
  const { card } = stored;
  request.afterwards(async () => {
    await sender.post(card, undefined, await sender.payloadFor(request.guildId, card, news), request.interaction.id);
  });
  return { ...news, pings: [] };
}

export async function requireOrganiser(
  request: Request,
  { moderators }: TournamentsContext,
  { tournament }: StoredTournament,
): Promise<void> {
  if (tournament.organiser.id !== request.user.id)
    await moderators.require(request, { kind: "tournament", why: "not-organiser" });
}
