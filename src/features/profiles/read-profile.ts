import { sum } from "../../platform/basics/sum.ts";
import type { Request } from "../../platform/discord/interactions/request.ts";
import type { Store } from "../../platform/store/store.ts";
import { isProvisional, ratingOf } from "../dominoes/index.ts";
import type { Badge } from "../servers/index.ts";
import { badgeRecords, badgesOnOffer } from "../servers/index.ts";
import type { TournamentsContext } from "../tournaments/index.ts";
import type { Profile } from "./rules/profile.ts";

export async function badgesOf(store: Store, guildId: string, userId: string): Promise<Badge[]> {
  return (await store.read(badgeRecords.at(guildId, userId))) ?? [];
}

export async function readProfile(
  context: TournamentsContext,
  { guildId, place }: Request,
  userId: string,
): Promise<Profile> {
  const { store, dice, standings, seasons, careers, daily, tournaments } = context;
  // This comes first, as it ends a season that is due, which changes the places, medals and badges.
  const { player } = await dice.find(guildId, userId);
  const board = player && (await standings.of(guildId));
  const own = board?.placeOf(userId);
  const standing = board && own && { place: own.place, players: board.ranking.length };
  const { skill, rated, againstComputer } = await careers.of(guildId, userId);
  return {
    pot: player?.pot,
    standing,
    rating: ratingOf(skill),
    isProvisional: isProvisional(rated),
    ratedMatches: rated.matches,
    computerMatches: sum(Object.values(againstComputer).map(({ matches }) => matches)),
    streak: await daily.streakOf(guildId, userId),
    medals: await seasons.medalsOf(guildId, userId),
    titles: await tournaments.titlesOf(guildId, userId),
    badges: await badgesOf(store, guildId, userId),
    onOffer: badgesOnOffer(place),
  };
}
