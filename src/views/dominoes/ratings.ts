import type { APIEmbedField } from "discord.js";
import type { Say } from "../../languages/language.ts";
import { wideField } from "../reply.ts";
import { lines, nameOf, plain } from "../text.ts";
import type { Seating } from "./names.ts";
import { seatName } from "./names.ts";

/** What a match did to each player's rating, if it was rated. */
export function ratingsField(say: Say, table: Seating): APIEmbedField[] {
  const changes = (table.ratings ?? []).map(({ seat, rating, change, hasForfeited }) => {
    const leaver = table.departed.find((one) => one.seat === seat);
    return say(hasForfeited ? "match.rating.forfeit" : "match.rating", {
      name: leaver ? plain(nameOf(leaver)) : seatName(say, table, seat),
      rating,
      change: `${change < 0 ? "-" : "+"}${say.count(Math.abs(change))}`,
    });
  });
  return changes.length > 0 ? [wideField(say("match.ratings"), lines(...changes))] : [];
}
