// The schemas of a domino match, for the kinds of record that hold one.
import { z } from "zod";
import { natural } from "../../../platform/store/values.ts";
import type { Match } from "../rules/match/log.ts";
import { BONUS_NAMES, FINISHES, GAMES } from "../rules/match/rules.ts";
import { MAKERS } from "../rules/match/state.ts";

export const seat = natural.max(3);
const tile = natural.max(27);
const hands = z.array(z.array(tile));
const halves = z.tuple([natural.max(6), natural.max(6)]);
const layout = z.object({ root: halves, arms: z.array(z.array(halves)).length(4) });
const bonus = z.object({ name: z.enum(BONUS_NAMES), points: natural });
const maker = z.enum(MAKERS);

const ruleSet = z.object({
  target: natural,
  isUsuallyPartners: z.boolean(),
  handSize: z.object({ twoSeats: natural, moreSeats: natural, partners: natural }),
  draws: z.boolean(),
  hasSpinner: z.boolean(),
  playScoring: z.object({ multipleOf: natural }).nullable(),
  handScoring: z.union([
    z.object({ pipsOf: z.enum(["rivals", "everyone"]), roundedTo: natural }),
    z.object({ points: natural }),
  ]),
  blockGoesTo: z.enum(["lightest-side", "lightest-hand"]),
  finishBonuses: z.partialRecord(z.enum(FINISHES), bonus),
  roundOfPassesBonus: bonus.nullable(),
  hasSixLove: z.boolean(),
  wipesScores: z.boolean(),
});

export const rules = z.object({
  game: z.enum(GAMES),
  seats: z.int().min(2).max(4),
  partners: z.boolean(),
  target: z.int().min(1).optional(),
  ruleSet: ruleSet.optional(),
});

const happenings = z.array(
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("play"), seat, tile, points: natural, by: maker }),
    z.object({ kind: z.literal("draw"), seat, tiles: natural }),
    z.object({ kind: z.literal("pass"), seat }),
    z.object({ kind: z.literal("bonus"), seat, bonus }),
  ]),
);

const scoreline = z.object({
  hand: natural,
  ending: z.enum(["out", "blocked", "target"]),
  winner: seat.nullable(),
  points: natural,
  bonus: bonus.optional(),
  isWiped: z.boolean().optional(),
});

export const match: z.ZodType<Match> = z.object({
  start: z.object({
    rules: rules.extend({ ruleSet }),
    secret: z.string(),
    isSealed: z.boolean(),
    dealt: z.object({ hands, boneyard: z.array(tile) }),
    scores: z.array(natural),
    hand: natural,
    hands,
    boneyard: z.array(tile),
    layout: layout.nullable(),
    turn: seat,
    mustLead: tile.nullable(),
    ruledOut: z.array(z.array(natural)),
    happenings,
    lastHand: scoreline.extend({ hands, layout, happenings }).nullable(),
    earlierHands: z.array(scoreline),
    finalHand: natural.optional(),
    winner: seat.nullable(),
  }),
  moves: z.array(z.tuple([tile, natural.max(3), maker, z.literal(true).optional()])),
});
