import { z } from "zod";
import { defineKind } from "../../platform/store/kind.ts";
import { natural, person } from "../../platform/store/values.ts";
import { match } from "../dominoes/index.ts";
import { BOARD_SIZE, type Deal, withoutFinisher } from "./rules/deal.ts";
import type { DailyPlayer } from "./rules/player.ts";

const finishers = z.array(person.extend({ score: z.int() })).max(BOARD_SIZE);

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
    best: finishers,
    tally: z.array(z.object({ score: z.int(), count: natural })),
    yesterday: z.object({ winners: finishers, count: natural }),
  }),
  inBackup: "left out",
  whenDamaged: "discarded",
  forget: withoutFinisher,
});

export const dailyRecords = defineKind<DailyPlayer, "member">({
  name: "daily",
  per: "member",
  schema: z.object({
    try: z.object({ day: natural, match }).nullable(),
    streak: z.object({ days: natural, best: natural, lastDay: natural }),
  }),
  // A try holds the deal's secret.
  inBackup: (player) => ({ ...player, try: null }),
  whenDamaged: "discarded",
  forget: "own record",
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
