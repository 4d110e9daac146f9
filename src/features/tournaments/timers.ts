import type { Services } from "../../app/services.ts";
import { HOUR_MS } from "../../platform/basics/time.ts";
import type { Availability } from "../../platform/jobs/availability.ts";
import type { Scheduler } from "../../platform/jobs/scheduler.ts";
import { Coalescer } from "../../platform/runtime/coalescer.ts";
import { idsOf } from "../../platform/store/kind.ts";
import { runsKey, type Shards } from "../../platform/store/shards.ts";
import type { Store } from "../../platform/store/store.ts";
import { tournamentIndexRecords } from "./records.ts";
import { SEEN_EVERY_MS } from "./rules/rounds.ts";
import { type Stage, TournamentRunner } from "./runner.ts";
import type { TournamentRef } from "./storage.ts";

/** Gives each tournament a step when it changes, when one of its matches ends, and when its last step said. */
export function startTournamentTimers(
  { tournaments, tables, clock }: Pick<Services, "tournaments" | "tables" | "clock">,
  stage: Stage,
  {
    store,
    shards,
    scheduler,
    availability,
  }: { store: Store; shards: Shards; scheduler: Scheduler; availability: Availability },
): void {
  const runner = new TournamentRunner(tournaments.storage, tables, stage, clock);
  const steps = new Coalescer<void>();

  function stepAt(time: number, ref: TournamentRef): void {
    scheduler.by(`tournament:${ref.tournamentId}`, time, () => steps.run(ref.tournamentId, () => step(ref)));
  }

  async function step(ref: TournamentRef): Promise<void> {
    // This stands if the step fails, or Pips cannot answer.
    let next: number | null = clock.now() + SEEN_EVERY_MS;
    try {
      const uptime = await availability.check();
      if (uptime) next = await runner.step(ref, uptime);
    } finally {
      if (next !== null) stepAt(next, ref);
    }
  }

  async function findAll(): Promise<void> {
    for await (const { key, value } of store.scan(tournamentIndexRecords.range())) {
      const unsettled = runsKey(shards, key) ? value?.tournaments.filter(({ isAtRest }) => !isAtRest) : [];
      for (const { id } of unsettled ?? []) stepAt(0, { guildId: idsOf(key)[0], tournamentId: id });
    }
  }

  tournaments.on("changed", (ref) => stepAt(0, ref));
  tables.on("updated", ({ ref: { guildId }, table: { tournamentMatch }, events }) => {
    if (tournamentMatch && events.includes("ended")) stepAt(0, { guildId, tournamentId: tournamentMatch.tournamentId });
  });
  availability.on("back", () => scheduler.at("tournaments", 0, findAll));
  scheduler.every(HOUR_MS, findAll);
}
