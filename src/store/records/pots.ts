import { z } from "zod";
import { LINES } from "../../core/dice/payout.ts";
import { ENDINGS, type Player } from "../../core/dice/player.ts";
import type { ModerationLog } from "../../core/pots/moderation-log.ts";
import { withoutTarget } from "../../core/pots/moderation-log.ts";
import { REFILLS, type Server } from "../../core/pots/server.ts";
import type { Slot } from "../slot.ts";
import { defineKind } from "./kind.ts";
import { dollars, natural, person } from "./values.ts";

const die = z.int().min(1).max(6);
const result = z.object({ bet: dollars, dice: z.tuple([die, die, die]), net: z.int() });

const savedGame = z.object({
  secret: z.string().regex(/^[0-9a-f]{64}$/),
  rolls: z.array(result.extend({ number: z.int().positive(), lucky: z.string() })),
});

const holding = z.object({
  name: z.string(),
  pot: dollars,
  refills: natural,
  season: natural,
  reset: z.object({ season: natural, from: dollars, to: dollars }).nullable(),
});

const player: z.ZodType<Player> = holding.extend({
  potGivenAt: natural,
  game: savedGame.nullable(),
  lastGame: savedGame.extend({ ending: z.enum(ENDINGS) }).nullable(),
  stats: z.object({
    lines: z.record(z.enum(LINES), natural),
    bestPot: dollars,
    biggestWin: dollars,
    streak: z.int(),
    bestStreak: natural,
    recent: z.array(result),
    pots: z.array(dollars),
  }),
});

const settings = z.object({ startingPot: dollars.positive(), maxBet: dollars, refill: z.enum(REFILLS) });
const server: z.ZodType<Server> = z.object({
  settings,
  season: natural,
  resets: z.array(z.object({ season: natural, pot: dollars })),
});

const act = z.object({ number: natural, at: natural, moderator: person, reason: z.string() });
const entry = z.discriminatedUnion("action", [
  act.extend({ action: z.enum(["reset", "set"]), target: person.nullable(), from: dollars.nullable(), to: dollars }),
  act.extend({ action: z.literal("reset-all"), pots: natural, to: dollars }),
  act.extend({ action: z.literal("undo"), of: natural, target: person.nullable(), from: dollars, to: dollars }),
  act.extend({ action: z.literal("undo-all"), of: natural }),
  act.extend({ action: z.literal("settings"), settings }),
]);
const log: z.ZodType<ModerationLog> = z.object({ entries: z.array(entry), server });

export const playerRecords = defineKind({
  name: "player",
  per: "member",
  schema: player,
  inBackup: (record) => ({ ...record, game: null }),
  whenDamaged: "refused",
  whenForgotten: "deleted",
});
export const waitRecords = defineKind({
  name: "wait",
  per: "member",
  schema: z.object({ until: natural }),
  inBackup: "whole",
  whenDamaged: "refused",
  whenForgotten: "kept",
});
export const serverRecords = defineKind({
  name: "server",
  per: "server",
  schema: server,
  inBackup: "whole",
  whenDamaged: "refused",
  whenForgotten: "kept",
});
export const logRecords = defineKind({
  name: "log",
  per: "server",
  schema: log,
  isBulky: true,
  inBackup: "whole",
  whenDamaged: "refused",
  whenForgotten: withoutTarget,
});

/** The range of a server's players, read only as far as the standings need. */
export function holdingsOf(guildId: string): Slot<z.infer<typeof holding>> {
  return { ...playerRecords.range(guildId), schema: holding };
}
