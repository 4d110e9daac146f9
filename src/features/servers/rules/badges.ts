// The badges. To add one, add a row here and its two sentences to each catalogue.

/** Each is earned once its fact reaches `least`. A fact that is true counts as 1. */
export const BADGES = {
  "first-roll": { emoji: "🎲", fact: "hasBet", least: 1 },
  triple: { emoji: "🎰", fact: "rolledTriple", least: 1 },
  "hot-hand": { emoji: "🔥", fact: "winningBetsInARow", least: 5 },
  "good-company": { emoji: "🎉", fact: "playersInRound", least: 3 },
  podium: { emoji: "🏅", fact: "wonMedal", least: 1 },
  graduate: { emoji: "🎓", fact: "finishedLesson", least: 1 },
  "first-win": { emoji: "⭐", fact: "wonByPlay", least: 1 },
  "giant-killer": { emoji: "🗡️", fact: "beatHard", least: 1 },
  capicua: { emoji: "🔁", fact: "wentOutOnBothEnds", least: 1 },
  shutout: { emoji: "🧱", fact: "wonToNil", least: 1 },
  traveller: { emoji: "🧭", fact: "differentGamesWon", least: 3 },
  regular: { emoji: "🪑", fact: "ratedMatches", least: 10 },
  champion: { emoji: "🏆", fact: "wonTitle", least: 1 },
  flawless: { emoji: "💎", fact: "wonDealWithNoMistake", least: 1 },
  week: { emoji: "📅", fact: "dailyStreak", least: 7 },
  month: { emoji: "🌙", fact: "dailyStreak", least: 30 },
} as const;

export type Badge = keyof typeof BADGES;
export const BADGE_NAMES = Object.keys(BADGES) as Badge[];

/** Those that can be earned in a place. With no moderators, it has neither seasons nor tournaments. */
export function badgesOnOffer({ hasModerators }: { hasModerators: boolean }): Badge[] {
  return BADGE_NAMES.filter((name) => hasModerators || (name !== "podium" && name !== "champion"));
}

/** What a feature knows of someone, just after they have done something. */
export type Facts = Partial<Record<(typeof BADGES)[Badge]["fact"], number | boolean>>;

export function badgesFor(facts: Facts): Badge[] {
  return BADGE_NAMES.filter((name) => Number(facts[BADGES[name].fact] ?? 0) >= BADGES[name].least);
}
