// What every server has: its settings, the moderators' log, its members' names, and their privacy.

import type { Feature } from "../../platform/feature.ts";
import { refusalView } from "../../platform/views/reply.ts";
import { badgeRecords } from "./badges.ts";
import type { ServersContext } from "./context.ts";
import { connectServers, serversServices } from "./context.ts";
import { logRecords, presenceRecords, serverRecords } from "./records.ts";
import type { WhichZone } from "./rules/place.ts";
import { whichZoneText } from "./views/places.ts";

export const servers: Feature<ServersContext> = {
  records: [serverRecords, logRecords, presenceRecords, badgeRecords],
  services: serversServices,
  connect: connectServers,
  jobs: ({ departures }) => [
    {
      kind: presenceRecords,
      name: "deletion",
      delayMs: departures.keptMs,
      paced: "always",
      run: ([guildId]) => departures.deleteIfDue(guildId),
    },
  ],
  onArrival: ({ guildId }, { departures, log }) =>
    void departures.heardFrom(guildId)?.catch((error: unknown) => log.warn({ error }, "Could not note a server's use")),
  explain: (say, problem) =>
    problem.kind === "which-time-zone" ? refusalView(whichZoneText(say, problem as WhichZone)) : undefined,
  afterAnswer: ({ guildId, user }, { names }) => names.see(guildId, user),
};

// What later features may use.
export { awardBadges, badgeList, badgeRecords } from "./badges.ts";
export type { ServersContext, ServersServices } from "./context.ts";
export { Manners } from "./manners.ts";
export { type Act, type LoggedAct, Moderation } from "./moderation.ts";
export { Moderators, requireManager } from "./moderators.ts";
export { Names } from "./names.ts";
export { actOf, reasonOption } from "./options.ts";
export { findPlace, placesLike } from "./places/lookup.ts";
export { readServer } from "./read-server.ts";
export { account, dollars, logRecords, serverRecords } from "./records.ts";
export { accountOf } from "./rules/account.ts";
export { type Badge, badgesOnOffer } from "./rules/badges.ts";
export { dayAt } from "./rules/calendar.ts";
export {
  type ChangeCount,
  KEPT_ENTRIES,
  type LogEntry,
  type LoggedChange,
  type PotChange,
  peopleIn,
  undosIn,
} from "./rules/moderation-log.ts";
export { MAX_POT } from "./rules/money.ts";
export { placeOf } from "./rules/place.ts";
export { NEW_SERVER, REFILLS, SEASON_LENGTHS, type Server, type ServerSettings } from "./rules/server.ts";
export { badgeName, newBadgesLine } from "./views/badges.ts";
export { localTimeText, placeSuggestion } from "./views/places.ts";
