// Format 2 as release 0.2.0 reads it. It is frozen, so it shares nothing with today's records.
import { z } from "zod";
import type { BackupRule } from "../../platform/store/migration.ts";

export const natural = z.int().nonnegative();
export const dollars = natural.max(1_000_000_000_000);
export const person = z.object({ id: z.string(), name: z.string() });
export const flag = z.boolean().optional();
export const venue = z.object({
  channelId: z.string(),
  permissions: z.string().regex(/^\d+$/),
  isThread: flag,
  locale: z.string().optional(),
});

const account = z.object({
  pot: dollars,
  refills: natural,
  potGivenAt: natural,
  bestPot: dollars,
  part: z.enum(["none", "listed", "set", "bet"]),
  sinceChange: z.object({ net: z.number(), peak: z.number().nullable(), wasSet: z.boolean() }),
});

const die = z.int().min(1).max(6);
const result = z.object({ bet: dollars, dice: z.tuple([die, die, die]), net: z.int() });
export const game = z.object({
  secret: z.string().regex(/^[0-9a-f]{64}$/),
  rolls: z.array(result.extend({ number: z.int().positive(), lucky: z.string() })),
});
const endedGame = game.extend({ ending: z.enum(["quit", "bust", "moderator", "season"]) });
const rolled = z.object({ at: natural, count: natural }).nullable();

export const player = account.extend({
  name: z.string(),
  seenEnd: natural,
  lastReset: z.object({ entry: natural, before: account }).nullable(),
  game: game.nullable(),
  emptyGame: endedGame.nullable(),
  rolled,
  stats: z.object({
    lines: z.record(z.enum(["triple", "double", "back", "lose"]), natural),
    biggestWin: dollars,
    streak: z.int(),
    bestStreak: natural,
    recent: z.array(result),
    pots: z.array(z.union([dollars, z.object({ pot: dollars, by: z.enum(["refill", "moderator", "season"]) })])),
  }),
});

const settings = z.object({
  startingPot: dollars.positive(),
  maxBet: dollars,
  refill: z.enum(["now", "daily"]),
  season: z.enum(["manual", "weekly", "monthly"]),
  rollsADay: natural.nullable(),
  timeZone: z.string(),
  language: z.string(),
});

export const server = z.object({
  settings,
  latestEnd: natural,
  seasons: z.array(z.object({ entry: natural, startingPot: dollars })).min(1),
  endsAt: natural.nullable(),
  announcesIn: venue.nullable(),
  numbered: natural,
  untold: natural.nullable(),
  longDay: z.object({ from: natural, until: natural, usualEnd: natural }).nullable(),
});

const act = z.object({ number: natural, at: natural, moderator: person.nullable(), reason: z.string() });
export const entry = z.discriminatedUnion("action", [
  act.extend({
    action: z.enum(["reset", "set"]),
    target: person.nullable(),
    from: z.union([dollars, z.enum(["no pot", "damaged"])]),
    to: dollars,
    before: account.nullable(),
  }),
  act.extend({ action: z.literal("reset-all"), pots: natural, to: dollars, season: natural.nullable() }),
  act.extend({ action: z.literal("undo"), of: natural, target: person.nullable(), from: dollars, to: dollars }),
  act.extend({ action: z.literal("undo-all"), of: natural }),
  act.extend({ action: z.literal("settings"), settings, before: settings.nullable() }),
]);

const presence = z.object({ applicationId: z.string(), leftAt: natural.nullable() });

const season = z.object({
  number: natural,
  entry: natural,
  endedAt: natural,
  players: natural,
  rows: z.array(person.extend({ place: natural, pot: dollars, bets: natural, refills: natural })),
});

const level = z.enum(["easy", "normal", "hard"]);
const tally = z.object({ matches: natural, wins: natural });
const career = z.object({
  name: z.string(),
  skill: z.object({ mu: z.number(), sigma: z.number().positive() }),
  rated: tally,
  rivals: z.array(z.object({ id: z.string(), wins: natural, losses: natural })).max(100),
  againstComputer: z.partialRecord(level, tally),
});

export const seat = natural.max(3);
export const tile = natural.max(27);
export const hands = z.array(z.array(tile));
const halves = z.tuple([natural.max(6), natural.max(6)]);
export const layout = z.object({ root: halves, arms: z.array(z.array(halves)).length(4) });
export const bonus = z.object({
  name: z.enum(["capicua", "carroca", "la-e-lo", "cruzada", "pase-redondo"]),
  points: natural,
});
export const rules = z.object({
  game: z.enum(["block", "draw", "fives", "dominican", "jamaican", "brazilian"]),
  seats: z.int().min(2).max(4),
  partners: z.boolean(),
  target: z.int().min(1).optional(),
});

export const match = z.object({
  rules,
  // A match that began in format 1 may have none of these three.
  secret: z.string().optional(),
  isSealed: flag,
  dealt: z.object({ hands, boneyard: z.array(tile) }).optional(),
  scores: z.array(natural),
  hand: natural,
  hands,
  boneyard: z.array(tile),
  layout: layout.nullable(),
  turn: seat,
  mustLead: tile.nullable(),
  ruledOut: z.array(z.array(natural)),
  happenings: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("play"), seat, tile, points: natural }),
      z.object({ kind: z.literal("draw"), seat, tiles: natural }),
      z.object({ kind: z.literal("pass"), seat }),
      z.object({ kind: z.literal("bonus"), seat, bonus }),
      z.object({ kind: z.literal("deal"), hand: natural }),
    ]),
  ),
  lastHand: z
    .object({
      hand: natural,
      ending: z.enum(["out", "blocked", "target"]),
      winner: seat.nullable(),
      points: natural,
      bonus: bonus.optional(),
      hands,
      layout,
    })
    .nullable(),
  winner: seat.nullable(),
});

export const sitter = person.extend({ missedTurns: natural, isBack: flag, isReady: flag });

const display = venue.extend({
  isPostInDoubt: flag,
  messageId: z.string().nullable(),
  rematches: natural,
  ping: z.object({ id: z.string().nullable(), turnCount: natural, deadline: natural.nullish() }).nullable(),
  revision: natural,
});

export const table = z.object({
  table: z.object({
    rules,
    level,
    seats: z.array(z.union([sitter, z.literal("computer"), z.null()])),
    openerSeat: seat.nullable(),
    invited: z.array(person.extend({ seat })).optional(),
    heldUntil: natural.optional(),
    match: match.nullable(),
    departed: z.array(person.extend({ seat, turnCount: natural.optional() })),
    ratings: z.array(z.object({ seat, rating: z.int(), change: z.int(), hasForfeited: z.boolean() })).optional(),
    rematches: natural,
    turnCount: natural,
    turnBeganAt: natural,
    touchedAt: natural,
  }),
  revision: natural,
  display,
});

export const pointer = z.object({ tableId: z.string() });
export const closing = z.object({ display, showsResult: z.boolean(), closedAt: natural });

export function kind<Value>(
  schema: z.ZodType<Value>,
  whenDamaged: BackupRule["whenDamaged"],
  inBackup: BackupRule<Value>["inBackup"] = "whole",
): BackupRule {
  return { schema, inBackup, whenDamaged } as BackupRule;
}

const KINDS: [RegExp, BackupRule][] = [
  [/^player(:[^:]*){2}$/, kind(player, "refused", (record) => ({ ...record, game: null }))],
  [/^last-game(:[^:]*){2}$/, kind(endedGame, "discarded")],
  [/^wait(:[^:]*){2}$/, kind(z.object({ potGivenAt: natural, rolled }), "discarded")],
  [/^server:[^:]*$/, kind(server, "refused")],
  [/^log:[^:]*$/, kind(z.object({ entries: z.array(entry), server }), "refused")],
  [/^presence:[^:]*$/, kind(presence, "discarded", (record) => ({ ...record, leftAt: null }))],
  [/^season(:[^:]*){2}$/, kind(season, "discarded")],
  [/^medals(:[^:]*){2}$/, kind(z.tuple([natural, natural, natural]), "discarded")],
  [/^career(:[^:]*){2}$/, kind(career, "discarded")],
  [/^table(:[^:]*){2}$/, kind(table, "discarded", "left out")],
  [/^seat(:[^:]*){2}$/, kind(pointer, "discarded", "left out")],
  [/^closing(:[^:]*){2}$/, kind(closing, "discarded", "left out")],
];

export function kindInFormat2(key: string): BackupRule | undefined {
  return KINDS.find(([pattern]) => pattern.test(key))?.[1];
}
