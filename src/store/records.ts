import { z } from "zod";
import type { ModerationLog } from "../core/log.ts";
import { MAX_POT } from "../core/money.ts";
import { LINES } from "../core/payout.ts";
import { ENDINGS, type Player } from "../core/player.ts";
import { REFILLS, type Server } from "../core/server.ts";
import type { Slot } from "./slot.ts";

export const natural = z.int().nonnegative();
const dollars = natural.max(MAX_POT);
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

export const person = z.object({ id: z.string(), name: z.string() });
const act = z.object({ number: natural, at: natural, moderator: person, reason: z.string() });
const entry = z.discriminatedUnion("action", [
  act.extend({ action: z.enum(["reset", "set"]), target: person.nullable(), from: dollars.nullable(), to: dollars }),
  act.extend({ action: z.literal("reset-all"), pots: natural, to: dollars }),
  act.extend({ action: z.literal("undo"), of: natural, target: person.nullable(), from: dollars, to: dollars }),
  act.extend({ action: z.literal("undo-all"), of: natural }),
  act.extend({ action: z.literal("settings"), settings }),
]);
const log: z.ZodType<ModerationLog> = z.object({ entries: z.array(entry), server });

/** A forgotten player's pending refill time. */
export const WAITS: Slot<{ until: number }> = { key: "wait:", schema: z.object({ until: natural }) };

export function waitSlot(guildId: string, userId: string): typeof WAITS {
  return { ...WAITS, key: `wait:${guildId}:${userId}` };
}

export function serverSlot(guildId: string): Slot<Server> {
  return { key: `server:${guildId}`, schema: server };
}

export function logSlot(guildId: string): Slot<ModerationLog> {
  return { key: `log:${guildId}`, schema: log, isBulky: true };
}

/** The range of a server's players, read only as far as the standings need. */
export function holdingsOf(guildId: string): Slot<z.infer<typeof holding>> {
  return { key: `player:${guildId}:`, schema: holding };
}

export function playerSlot(guildId: string, userId: string): Slot<Player> {
  return { key: `player:${guildId}:${userId}`, schema: player };
}

interface Kind<Value> {
  schema: z.ZodType<Value>;
  /** The record as a backup holds it. */
  forBackup(record: Value): Value;
}

const whole = (record: unknown): unknown => record;

// A running game's secret may be shown after the backup is made, and must never roll again.
const KINDS: [RegExp, Kind<unknown>][] = [
  [/^player:\d+:\d+$/, { schema: player, forBackup: (record: Player) => ({ ...record, game: null }) }],
  [/^server:\d+$/, { schema: server, forBackup: whole }],
  [/^log:\d+$/, { schema: log, forBackup: whole }],
  [/^wait:\d+:\d+$/, { schema: WAITS.schema, forBackup: whole }],
];

/** Undefined for the records that a backup leaves out. */
export function kindOf(key: string): Kind<unknown> | undefined {
  return KINDS.find(([pattern]) => pattern.test(key))?.[1];
}
