import type { Badge } from "../../servers/rules/index.ts";

/** What one person has done in a server, across the games. */
export interface Profile {
  /** Undefined until their first game of dice. */
  pot: number | undefined;
  standing: { place: number; players: number } | undefined;
  rating: number;
  isProvisional: boolean;
  ratedMatches: number;
  computerMatches: number;
  streak: { days: number; best: number };
  /** Gold, silver and bronze. */
  medals: [number, number, number];
  titles: number;
  badges: Badge[];
  /** All that can be earned in that place. */
  onOffer: Badge[];
}

export function hasPlayed({ pot, ratedMatches, computerMatches, streak, titles, badges }: Profile): boolean {
  return pot !== undefined || [ratedMatches, computerMatches, streak.best, titles, badges.length].some(Boolean);
}
