import { z } from "zod";
import { AT_ONCE } from "../../platform/store/due.ts";
import { defineKind } from "../../platform/store/kind.ts";
import { natural, person, venue } from "../../platform/store/values.ts";
import type { ModerationLog } from "./rules/moderation-log.ts";
import { withoutModerator, withoutTarget } from "./rules/moderation-log.ts";
import { MAX_POT } from "./rules/money.ts";
import type { Server } from "./rules/server.ts";
import { REFILLS, SEASON_LENGTHS } from "./rules/server.ts";

export const dollars = natural.max(MAX_POT);

export const account = z.object({
  pot: dollars,
  refills: natural,
  potGivenAt: natural,
  bestPot: dollars,
  part: z.enum(["none", "listed", "set", "bet"]),
  // Not `z.int()`: enough lost pots of a trillion would pass its limit, and make the record a damaged one.
  sinceChange: z.object({ net: z.number(), peak: z.number().nullable(), wasSet: z.boolean() }),
});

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
  forget: "nothing",
  dueAt: ({ endsAt, unannounced, announcesIn }) => ({
    "season-end": endsAt,
    "season-announcement": unannounced && announcesIn ? AT_ONCE : null,
  }),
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
  // A moderator must not be able to erase their own trail, so only the host can.
  forget: (log, userId, { isByHost }) => withoutTarget(isByHost ? withoutModerator(log, userId) : log, userId),
});

/** That this application was seen in a server and, by Discord's clock, when it was removed or last used without being a member. */
export const presenceRecords = defineKind({
  name: "presence",
  per: "server",
  schema: z.object({ applicationId: z.string(), leftAt: natural.nullable() }),
  // The departure may have been called off since, so after a restore its period begins again.
  inBackup: (presence) => ({ ...presence, leftAt: null }),
  // How long its data is kept is a setting, which the job adds.
  dueAt: ({ leftAt }) => ({ deletion: leftAt }),
  whenDamaged: "discarded",
  forget: "nothing",
});
