import type { Say } from "../../platform/languages/language.ts";
import type { Reply } from "../../platform/views/reply.ts";
import { serverRecords } from "../servers/index.ts";
import type { DiceContext } from "./context.ts";
import { newSeasonView } from "./views/pots/seasons.ts";
/** Posts the end of a timed season. Until that works it stays unannounced, and `/dice top` tells it. */
export async function announceSeason({ seasons, liveMessages, log }: DiceContext, guildId: string): Promise<void> {
  const { server, unannounced: season } = await seasons.current(guildId);
  if (!season || !server.announcesIn) return;
  const render = (say: Say): Reply => newSeasonView(say, { entry: season.entry, season, server });
  const about = { guildId, season: season.number };
  if (
    !(await liveMessages.announce(serverRecords.at(guildId).key, `season:${season.entry}`, server.announcesIn, render))
  )
    return log.warn(about, "A season has ended, and Pips may not post that in its channel");
  await seasons.markAnnounced(guildId, season);
  log.info(about, "A season has ended");
}
