// Format 1 as release 0.1.0 reads it. It is frozen, so it shares nothing with today's records.
import { z } from "zod";
import type { BackupRule } from "../../platform/store/migration.ts";

const natural = z.int().nonnegative();
const dollars = natural.max(1_000_000_000_000);
const person = z.object({ id: z.string(), name: z.string() });
const die = z.int().min(1).max(6);
const result = z.object({ bet: dollars, dice: z.tuple([die, die, die]), net: z.int() });

const game = z.object({
  secret: z.string().regex(/^[0-9a-f]{64}$/),
  rolls: z.array(result.extend({ number: z.int().positive(), lucky: z.string() })),
});

export const player = z.object({
  name: z.string(),
  pot: dollars,
  refills: natural,
  season: natural,
  reset: z.object({ season: natural, from: dollars, to: dollars }).nullable(),
  potGivenAt: natural,
  game: game.nullable(),
  lastGame: game.extend({ ending: z.enum(["quit", "bust", "moderator"]) }).nullable(),
  stats: z.object({
    lines: z.record(z.enum(["triple", "double", "back", "lose"]), natural),
    bestPot: dollars,
    biggestWin: dollars,
    streak: z.int(),
    bestStreak: natural,
    recent: z.array(result),
    pots: z.array(dollars),
  }),
});

const settings = z.object({ startingPot: dollars.positive(), maxBet: dollars, refill: z.enum(["now", "daily"]) });

export const server = z.object({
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

export const log = z.object({ entries: z.array(entry), server });

export const wait = z.object({ until: natural });

function kept<Value>(schema: z.ZodType<Value>, inBackup: BackupRule<Value>["inBackup"] = "whole"): BackupRule {
  return { schema, inBackup, whenDamaged: "refused" } as BackupRule;
}

const KINDS: [RegExp, BackupRule][] = [
  [/^player:\d+:\d+$/, kept(player, (record) => ({ ...record, game: null }))],
  [/^server:\d+$/, kept(server)],
  [/^log:\d+$/, kept(log)],
  [/^wait:\d+:\d+$/, kept(wait)],
  [/^(table|seat):/, { schema: z.never(), inBackup: "left out", whenDamaged: "discarded" }],
];

export function kindInFormat1(key: string): BackupRule | undefined {
  return KINDS.find(([pattern]) => pattern.test(key))?.[1];
}
