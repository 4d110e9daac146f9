import { z } from "zod";
import { defineKind } from "../../../platform/store/kind.ts";
import { natural, person } from "../../../platform/store/values.ts";
import { badgeList, dollars } from "../../servers/index.ts";
import type { Medals, PastSeason } from "../rules/pots/past-season.ts";
import { withoutPlayer } from "../rules/pots/past-season.ts";

/** A finished season's final standings, under its number. */
export const seasonRecords = defineKind<PastSeason, "item">({
  name: "season",
  per: "item",
  schema: z.object({
    number: natural,
    entry: natural,
    endedAt: natural,
    players: natural,
    rows: z.array(
      person.extend({ place: natural, pot: dollars, bets: natural, refills: natural, badges: badgeList.optional() }),
    ),
  }),
  isBulky: true,
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: withoutPlayer,
});

/** Kept apart from the seasons, which they outlive. */
export const medalRecords = defineKind<Medals, "member">({
  name: "medals",
  per: "member",
  schema: z.tuple([natural, natural, natural]),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "own record",
});
