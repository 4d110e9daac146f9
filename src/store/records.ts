import { z } from "zod";
import { MAX_POT } from "../core/money.ts";
import { LINES } from "../core/payout.ts";
import { ENDINGS, type Player } from "../core/player.ts";
import type { Slot } from "./slot.ts";

const natural = z.int().nonnegative();
const dollars = natural.max(MAX_POT);
const die = z.int().min(1).max(6);
const result = z.object({ bet: dollars, dice: z.tuple([die, die, die]), net: z.int() });

const savedGame = z.object({
  secret: z.string().regex(/^[0-9a-f]{64}$/),
  rolls: z.array(result.extend({ number: z.int().positive(), lucky: z.string() })),
});

const player: z.ZodType<Player> = z.object({
  name: z.string(),
  pot: dollars,
  refills: natural,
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
  season: natural,
  reset: z.object({ season: natural, from: dollars, to: dollars }).nullable(),
});

export function playerSlot(guildId: string, userId: string): Slot<Player> {
  return { key: `player:${guildId}:${userId}`, schema: player };
}

interface Kind<Value> {
  schema: z.ZodType<Value>;
  /** The record as a backup holds it. A kind without this is left out. */
  forBackup?(record: Value): Value;
}

// A running game's secret may be shown after the backup is made, and must never roll again.
const KINDS: [RegExp, Kind<unknown>][] = [
  [/^player:\d+:\d+$/, { schema: player, forBackup: (record: Player) => ({ ...record, game: null }) }],
];

export function kindOf(key: string): Kind<unknown> | undefined {
  return KINDS.find(([pattern]) => pattern.test(key))?.[1];
}
