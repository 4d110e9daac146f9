import type { Say } from "../../../platform/languages/language.ts";
import type { Badge } from "../../servers/index.ts";
import { newBadgesLine } from "../../servers/index.ts";

/** A whole round fits. Only a great tie for a medal does not. */
const MOST_NAMED = 10;

/** Tells of several people's new badges. Those who earned the same ones share a line, so that it fits a phone. */
export function newBadgesLines<Earner extends { id: string; badges?: Badge[] }>(
  say: Say,
  everyone: Earner[],
  named: (earner: Earner) => string,
): (string | false)[] {
  const earners = everyone.filter(({ id, badges }) => id && badges?.length);
  return [...new Set(earners.map(({ badges }) => String(badges)))].map((same) => {
    const group = earners.filter(({ badges }) => String(badges) === same);
    const others = group.length > MOST_NAMED ? [say("badges.others", { count: group.length - MOST_NAMED })] : [];
    return newBadgesLine(say, group[0]?.badges, say.list([...group.slice(0, MOST_NAMED).map(named), ...others]));
  });
}
