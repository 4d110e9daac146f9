import { Confirmations } from "../platform/discord/interactions/confirmations.ts";
import { Router } from "../platform/discord/interactions/router.ts";
import { LiveMessages } from "../platform/discord/messages/live-messages.ts";
import { Sender } from "../platform/discord/messages/sender.ts";
import type { Feature, Platform } from "../platform/feature.ts";
import { extend, jobsOf } from "../platform/feature.ts";
import type { Availability } from "../platform/jobs/availability.ts";
import type { Pauses } from "../platform/jobs/paced-line.ts";
import { JobRunner } from "../platform/jobs/runner.ts";
import type { Painter } from "../platform/pictures/painter.ts";
import { createServices } from "./features.ts";
/** What a bot is made from, once it has a database and has signed in. */
export interface Parts
  extends Pick<
    Platform,
    "store" | "client" | "api" | "commandIds" | "applicationId" | "isOpenToAccounts" | "shards" | "settings" | "log"
  > {
  painter: Painter;
  availability: Availability;
  pauses?: Pauses;
}

/** Plugs the features in. Nothing runs until the router is given an interaction, or the jobs are started. */
export function assemble(
  features: Feature[],
  { painter, availability, pauses, ...parts }: Parts,
): { context: Platform; router: Router } {
  const { store, api, shards, log } = parts;
  const services = createServices(store, api.clock, features);
  const sender = new Sender(api, painter, log);
  const jobs = new JobRunner(store, api.clock, availability, shards, log, pauses);
  const liveMessages = new LiveMessages(sender, services.languages, jobs);
  const platform = { ...services, ...parts, sender, jobs, liveMessages, confirmations: new Confirmations() };
  const context = extend(platform, features, "connect");
  jobs.add(jobsOf(features, context));
  return { context, router: new Router(features, context, painter) };
}
