import { z } from "zod";
import { defineKind } from "../../platform/store/kind.ts";
import type { Draft } from "../../platform/store/store.ts";
import type { Badge, Facts } from "./rules/badges.ts";
import { BADGE_NAMES, badgesFor } from "./rules/badges.ts";

export const badgeList = z.array(z.enum(BADGE_NAMES));

/** Someone's badges, in the order of earning. It stands apart, so that no season, reset or undo can take one back. */
export const badgeRecords = defineKind({
  name: "badges",
  per: "member",
  schema: badgeList,
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: "own record",
});

/** Adds to an update the badges that these facts earn, and gives those that are new. The update must hold their record. */
export async function awardBadges(draft: Draft, guildId: string, userId: string, facts: Facts): Promise<Badge[]> {
  const slot = badgeRecords.at(guildId, userId);
  const held = (await draft.read(slot)) ?? [];
  const earned = badgesFor(facts).filter((name) => !held.includes(name));
  if (earned.length > 0) draft.write(slot, [...held, ...earned]);
  return earned;
}
