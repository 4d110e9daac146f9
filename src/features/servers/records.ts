import { z } from "zod";
import { defineKind } from "../../platform/store/kind.ts";
import { account, dollars, natural, person, venue } from "../../platform/store/values.ts";
import type { ModerationLog } from "./rules/moderation-log.ts";
import { withoutModerator, withoutTarget } from "./rules/moderation-log.ts";
import type { Server } from "./rules/server.ts";
import { REFILLS, SEASON_LENGTHS } from "./rules/server.ts";

const settings = z.object({
  startingPot: dollars.positive(),
  maxBet: dollars,
  refill: z.enum(REFILLS),
  season: z.enum(SEASON_LENGTHS),
  rollsADay: natural.nullable(),
  timeZone: z.string(),
  language: z.string(),
});
const server = z.object({
  settings,
  latestEnd: natural,
  seasons: z.array(z.object({ entry: natural, startingPot: dollars })).min(1),
  endsAt: natural.nullable(),
  announcesIn: venue.nullable(),
  numbered: natural,
  unannounced: natural.nullable(),
  longDay: z.object({ from: natural, until: natural, usualEnd: natural }).nullable(),
});

export const serverRecords = defineKind<Server, "server">({
  name: "server",
  per: "server",
  schema: server,
  inBackup: "whole",
  whenDamaged: "refused",
  whenForgotten: "kept",
});

const act = z.object({
  number: natural,
  at: natural,
  moderator: person.nullable(),
  isModeratorForgotten: z.literal(true).optional(),
  reason: z.string(),
});
const entry = z.discriminatedUnion("action", [
  act.extend({
    action: z.enum(["reset", "set"]),
    target: person.nullable(),
    from: z.union([dollars, z.enum(["no pot", "damaged"])]),
    to: dollars,
    before: account.nullable(),
  }),
  act.extend({
    action: z.literal("reset-all"),
    pots: natural,
    to: dollars,
    season: natural.nullable(),
    wasDue: z.object({ at: natural, timeZone: z.string() }).optional(),
  }),
  act.extend({ action: z.literal("undo"), of: natural, target: person.nullable(), from: dollars, to: dollars }),
  act.extend({ action: z.literal("clear-rating"), target: person.nullable(), from: z.int(), to: z.int() }),
  act.extend({ action: z.literal("undo-all"), of: natural }),
  act.extend({ action: z.literal("settings"), settings, before: settings.nullable() }),
]);

export const logRecords = defineKind<ModerationLog, "server">({
  name: "log",
  per: "server",
  schema: z.object({ entries: z.array(entry), server }),
  isBulky: true,
  inBackup: "whole",
  whenDamaged: "refused",
  whenForgotten: withoutTarget,
  // A moderator must not be able to erase their own trail.
  whenHostForgets: (log, userId) => withoutModerator(withoutTarget(log, userId), userId),
});

/** That this application was seen in a server and, by Discord's clock, when it was found to have been removed. */
export const presenceRecords = defineKind({
  name: "presence",
  per: "server",
  schema: z.object({ applicationId: z.string(), leftAt: natural.nullable() }),
  // The departure may have been called off since, so after a restore its period begins again.
  inBackup: (presence) => ({ ...presence, leftAt: null }),
  whenDamaged: "discarded",
  whenForgotten: "kept",
});
