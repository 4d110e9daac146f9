import { z } from "zod";
import { AT_ONCE } from "../../platform/store/due.ts";
import { defineKind } from "../../platform/store/kind.ts";
import { natural, person } from "../../platform/store/values.ts";
import { match } from "../dominoes/index.ts";
import { badgeList } from "../servers/index.ts";
import { type Deal, withoutFinisher } from "./rules/deal.ts";
import type { DailyPlayer } from "./rules/player.ts";
import { BOARD_SIZE } from "./rules/standings.ts";

const marks = z.object({ squares: z.string(), mistakes: natural });
const finishers = z.array(person.extend({ score: z.int(), ...marks.partial().shape })).max(BOARD_SIZE);
const standings = z.object({
  ranksByPlay: z.boolean().optional(),
  best: finishers,
  tally: z.array(z.object({ score: z.int(), mistakes: natural.optional(), count: natural })),
});
const streak = z.object({ days: natural, best: natural, lastDay: natural });

/** A server's latest daily deal. The next one replaces it. */
export const dealRecords = defineKind<Deal, "server">({
  name: "deal",
  per: "server",
  schema: z.object({
    day: natural,
    shortDays: z.array(natural).optional(),
    until: natural,
    secret: z.string(),
    par: natural,
    ...standings.shape,
    yesterday: z.union([standings, z.object({ winners: finishers, count: natural })]),
  }),
  inBackup: "left out",
  whenDamaged: "discarded",
  forget: withoutFinisher,
});

/** The days in a row on which somebody in a server finished the deal. Unlike the deal, it holds no secret. */
export const streakRecords = defineKind({
  name: "streak",
  per: "server",
  schema: streak,
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "nothing",
});

export const dailyRecords = defineKind<DailyPlayer, "member">({
  name: "daily",
  per: "member",
  schema: z.object({
    try: z.object({ day: natural, match, marks: marks.optional(), badges: badgeList.optional() }).nullable(),
    streak,
    unreviewed: z.array(z.object({ day: natural, match, name: z.string() })).optional(),
  }),
  // A try holds the deal's secret.
  inBackup: (player) => ({ try: null, streak: player.streak }),
  whenDamaged: "discarded",
  forget: "own record",
  dueAt: ({ unreviewed }) => ({ review: unreviewed?.length ? AT_ONCE : null }),
});

/** That a forgotten player has had their try at a deal. It is deleted once that deal is over. */
export const triedRecords = defineKind({
  name: "tried",
  per: "member",
  schema: z.object({ day: natural, until: natural }),
  inBackup: "left out",
  whenDamaged: "discarded",
  forget: "nothing",
  dueAt: ({ until }) => ({ expiry: until }),
});
