import { againstComputer, tableError } from "../dominoes/index.ts";
import type { ReviewsContext, ReviewsServices } from "../reviews/index.ts";
import { Daily } from "./daily.ts";
import type { OpenResults } from "./open-results.ts";
import { DailyPosts } from "./post/posts.ts";
import { dailyRecords } from "./records.ts";
import { OWN_SEAT } from "./rules/hand.ts";
import { DAILY_MATCH } from "./views/daily.ts";
export function dailyServices({ store, clock, names, privacy, reviews }: ReviewsServices) {
  const daily = new Daily(store, clock, names, reviews);
  privacy.forgetWith(dailyRecords, (guildId, userId, deadline) => daily.forget(guildId, userId, deadline));
  reviews.otherMatches.set(DAILY_MATCH, async (say, { guildId, user }, day) => {
    const match = await daily.finishedMatch(guildId, user.id, Number(day));
    if (!match) throw tableError("deal-not-kept");
    return { match, seat: OWN_SEAT, players: againstComputer(say, user), label: say("daily.name") };
  });
  return { daily, dailyPosts: new DailyPosts(store, daily) };
}

export type DailyServices = ReviewsServices & ReturnType<typeof dailyServices>;
export type DailyContext = ReviewsContext & DailyServices & { openResults: OpenResults };
