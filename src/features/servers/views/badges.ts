import type { Say } from "../../../platform/languages/language.ts";
import type { Badge } from "../rules/badges.ts";
import { BADGES } from "../rules/badges.ts";
export function badgeName(say: Say, badge: Badge): string {
  return `${BADGES[badge].emoji} ${say(`badge.${badge}`)}`;
}

/** Tells of new badges, or is false if there are none. `name`, in markdown, is for a message about several people. */
export function newBadgesLine(say: Say, badges: Badge[] = [], name?: string): string | false {
  if (badges.length === 0) return false;
  const values = { count: badges.length, badges: say.list(badges.map((badge) => `**${badgeName(say, badge)}**`)) };
  return name === undefined ? say("badges.new", values) : say("badges.new.named", { ...values, name });
}
