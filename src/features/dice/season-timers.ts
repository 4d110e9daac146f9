import type { Scheduler } from "../../platform/jobs/scheduler.ts";
import { KeyedQueue } from "../../platform/runtime/queue.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Shards } from "../../platform/store/shards.ts";
import { runsKey } from "../../platform/store/shards.ts";
import type { Store } from "../../platform/store/store.ts";
import { serverRecords } from "../servers/records.ts";
import { hasImpossibleDeadline } from "./rules/pots/schedule.ts";
import type { Seasons } from "./seasons.ts";

const SWEEP_EVERY_MS = 60_000;

/** Ends seasons at their deadlines where nobody is playing. Alarms are only in memory, and each sweep sets them from what is stored. */
export function startSeasonTimers(store: Store, seasons: Seasons, shards: Shards, scheduler: Scheduler): void {
  // Most servers share a midnight, and ending them all at once would hold up every bet.
  const line = new KeyedQueue();
  const setAlarm = (guildId: string, endsAt: number | null): void =>
    scheduler.at(`season:${guildId}`, endsAt, () => line.run(["endings"], () => seasons.ready(guildId)));

  seasons.on("scheduled", setAlarm);
  scheduler.every(SWEEP_EVERY_MS, async () => {
    for await (const { key, value: server } of store.scan(serverRecords.range())) {
      if (!server || !runsKey(shards, key)) continue;
      const [guildId] = idsOf(key);
      const now = scheduler.clock.now();
      if (server.endsAt !== null) setAlarm(guildId, hasImpossibleDeadline(server, now) ? now : server.endsAt);
      if (server.unannounced) seasons.emit("unannounced", guildId);
    }
  });
}
