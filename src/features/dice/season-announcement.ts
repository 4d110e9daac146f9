import { DAY_MS } from "../../platform/basics/time.ts";
import { WHEN_WOKEN } from "../../platform/jobs/job.ts";
import type { Say } from "../../platform/languages/language.ts";
import type { Reply } from "../../platform/views/reply.ts";
import type { DiceContext } from "./context.ts";
import { newSeasonView } from "./views/pots/seasons.ts";

/** By then its channel has most likely been deleted. */
const GIVE_UP_AFTER_MS = 30 * DAY_MS;

/** The job that posts the end of a timed season. Until that works it stays unannounced, and `/dice top` tells it. */
export async function announceSeason(context: DiceContext, guildId: string): Promise<number | undefined> {
  const { seasons, liveMessages, clock, log } = context;
  const { server, unannounced: season } = await seasons.current(guildId);
  if (!season || !server.announcesIn) return WHEN_WOKEN;
  const render = (say: Say): Reply => newSeasonView(say, { entry: season.entry, season, server });
  const about = { guildId, season: season.number };
  if (!(await liveMessages.announce(guildId, `season:${season.entry}`, server.announcesIn, render))) {
    log.warn(about, "A season has ended, and Pips may not post that in its channel");
    return clock.now() - season.endedAt >= GIVE_UP_AFTER_MS ? Number.MAX_SAFE_INTEGER : undefined;
  }
  await seasons.markAnnounced(guildId, season);
  log.info(about, "A season has ended");
  return undefined;
}
