import { z } from "zod";
import { AT_ONCE } from "../../../platform/store/due.ts";
import { defineKind } from "../../../platform/store/kind.ts";
import type { Slot } from "../../../platform/store/slot.ts";
import { natural } from "../../../platform/store/values.ts";
import { account, dollars } from "../../servers/index.ts";
import { LINES } from "../rules/payout.ts";
import type { EndedGame, Player } from "../rules/player.ts";
import { ENDINGS } from "../rules/player.ts";
import { JUMPS } from "../rules/stats.ts";

const die = z.int().min(1).max(6);
export const result = z.object({ bet: dollars, dice: z.tuple([die, die, die]), net: z.int() });

const savedGame = z.object({
  secret: z.string().regex(/^[0-9a-f]{64}$/),
  rolls: z.array(result.extend({ number: z.int().positive(), lucky: z.string() })),
  rounds: natural.optional(),
});

const endedGame = savedGame.extend({ ending: z.enum(ENDINGS) });
const rolled = z.object({ at: natural, count: natural }).nullable();

const seasonPot = account.extend({
  name: z.string(),
  seenEnd: natural,
  lastReset: z.object({ entry: natural, before: account }).nullable(),
});

const lineCounts = z.record(z.enum(LINES), natural);
const rankedPot = seasonPot.extend({ stats: z.object({ lines: lineCounts }) });
export type RankedPot = z.infer<typeof rankedPot>;

/** All that a bet changes. */
export const playerRecords = defineKind<Omit<Player, "lastGame">, "member">({
  name: "player",
  per: "member",
  schema: seasonPot.extend({
    game: savedGame.nullable(),
    emptyGame: endedGame.nullable(),
    rolled,
    stats: z.object({
      lines: lineCounts,
      biggestWin: dollars,
      streak: z.int(),
      bestStreak: natural,
      recent: z.array(result),
      pots: z.array(z.union([dollars, z.object({ pot: dollars, by: z.enum(JUMPS) })])),
    }),
  }),
  // A running game's secret may be shown after the backup is made, and must never roll again.
  inBackup: (player) => ({ ...player, game: null }),
  holdsName: true,
  whenDamaged: "refused",
  forget: "own record",
});

/** A server's players, read only as far as their pots. */
export function seasonPotsOf(guildId: string): Slot<z.infer<typeof seasonPot>> {
  return { ...playerRecords.range(guildId), schema: seasonPot };
}

/** The same, with how many bets each has made, which is all that the standings need. */
export function rankedPotsOf(guildId: string): Slot<RankedPot> {
  return { ...playerRecords.range(guildId), schema: rankedPot };
}

/** A player's latest ended game that had rolls. It holds no money. */
export const lastGameRecords = defineKind<EndedGame, "member">({
  name: "last-game",
  per: "member",
  schema: endedGame,
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "own record",
});

/** What a forgotten player has had today. It is deleted once the day is over. */
export const waitRecords = defineKind({
  name: "wait",
  per: "member",
  schema: z.object({ potGivenAt: natural, rolled }),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "nothing",
  // The day's end depends on the server's time zone, so the job itself says when to come back.
  dueAt: () => ({ expiry: AT_ONCE }),
});
