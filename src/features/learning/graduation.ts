import type { Actor } from "../../platform/store/actor.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Badge } from "../servers/index.ts";
import { awardBadges, badgeRecords } from "../servers/index.ts";

/** Gives the badges that finishing the lesson earns, if they are new. */
export function graduate(store: Store, { guildId, user, deadline }: Actor): Promise<Badge[]> {
  return store.update([badgeRecords.at(guildId, user.id)], deadline, (draft) =>
    awardBadges(draft, guildId, user.id, { finishedLesson: true }),
  );
}
