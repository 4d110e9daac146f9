import { DAY_MS } from "../../platform/basics/time.ts";
import type { Say } from "../../platform/languages/language.ts";
import type { Reply } from "../../platform/views/reply.ts";
import { serverRecords } from "../servers/index.ts";
import type { DiceContext } from "./context.ts";
import { newSeasonView } from "./views/pots/seasons.ts";

/** By then its channel has most likely been deleted. */
const GIVE_UP_AFTER_MS = 30 * DAY_MS;
const NEVER = Number.POSITIVE_INFINITY;

/** The job that posts the end of a timed season. Until that works it stays unannounced, and `/dice top` tells it. */
export async function announceSeason(context: DiceContext, guildId: string): Promise<number | undefined> {
  const { seasons, liveMessages, clock, log } = context;
  const { server, unannounced: season } = await seasons.current(guildId);
  if (!season || !server.announcesIn) return NEVER;
  const render = (say: Say): Reply => newSeasonView(say, { entry: season.entry, season, server });
  const [about, { key }] = [{ guildId, season: season.number }, serverRecords.at(guildId)];
  if (!(await liveMessages.announce(key, `season:${season.entry}`, server.announcesIn, render))) {
    log.warn(about, "A season has ended, and Pips may not post that in its channel");
    return clock.now() - season.endedAt >= GIVE_UP_AFTER_MS ? NEVER : undefined;
  }
  await seasons.markAnnounced(guildId, season);
  log.info(about, "A season has ended");
  return undefined;
}
