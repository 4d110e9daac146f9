import type { Basics, Platform } from "../../platform/feature.ts";
import { Departures } from "./departures.ts";
import { ServerLanguages } from "./languages.ts";
import { Manners } from "./manners.ts";
import { watchMembership } from "./membership.ts";
import { Moderation } from "./moderation.ts";
import { Moderators } from "./moderators.ts";
import { Names } from "./names.ts";
import { Privacy } from "./privacy.ts";
export function serversServices({ store, clock, kinds }: Basics) {
  return {
    languages: new ServerLanguages(store),
    manners: new Manners(clock),
    moderation: new Moderation(store, clock),
    names: new Names(store, kinds),
    privacy: new Privacy(store, kinds),
  };
}

export function connectServers(context: Platform & ServersServices) {
  const { api, client, store, clock, privacy, commandIds, applicationId, shards, settings, log } = context;
  const terms = { applicationId, shards, afterDays: settings.forgetServersAfter };
  const departures = new Departures(store, clock, privacy, terms, log);
  const arrivals = watchMembership(client, departures, log);
  return { arrivals, departures, moderators: new Moderators(api, commandIds.get("pots") ?? "", log) };
}

export type ServersServices = Basics & ReturnType<typeof serversServices>;
export type ServersContext = Platform & ServersServices & ReturnType<typeof connectServers>;
