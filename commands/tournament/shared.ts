import type { Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { tournamentError } from "../../src/core/dominoes/tournament/tournament.ts";
import type { StoredTournament } from "../../src/services/tournaments/storage.ts";

/** The latest in this channel or, in a table's thread, in that thread's channel. */
export async function tournamentHere(request: Request, { tournaments, sender }: Context): Promise<StoredTournament> {
  const { guildId, channelId, parentId } = request;
  sender.permissions.note(request.channel);
  const listed = (await tournaments.storage.club(guildId)).tournaments;
  const latest = listed.find((one) => one.channelId === channelId) ?? listed.find((one) => one.channelId === parentId);
  if (!latest) throw tournamentError("none-here");
  return tournaments.get(guildId, latest.id);
}

export async function requireOrganiser(
  request: Request,
  { moderators }: Context,
  { tournament }: StoredTournament,
): Promise<void> {
  if (tournament.organiser.id !== request.user.id)
    await moderators.require(request, { kind: "tournament", why: "not-organiser" });
}
