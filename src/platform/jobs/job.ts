import type { Uptime } from "../basics/uptime.ts";
import type { Clock } from "../runtime/clock.ts";
import type { DueTimes } from "../store/due.ts";
import { dueTimesOf } from "../store/due.ts";
import type { AnyKind } from "../store/kind.ts";
import type { Store } from "../store/store.ts";
/** A job gives this when it has done nothing, and can do nothing until its record changes or it is woken. */
export const WHEN_WOKEN = Number.POSITIVE_INFINITY;

/** Work that a record asks for with no command. The record's kind says when, in its `dueAt`. */
export interface Job {
  kind: AnyKind;
  /** Its name in `dueAt`. */
  name: string;
  /** It is due this long after the time that is stored, for a wait that depends on a setting. */
  delayMs?: number;
  /**
   * Paced work waits in a line, so that much of it at once cannot crowd out live play. Unless this says otherwise, only
   * what fell due while Pips was down is paced.
   */
  paced?: "always" | "never";
  /**
   * It may be run early or twice, so it reads the record and does what is still missing. It is done when the record no
   * longer says that it is due, and is tried again until then. It may give the time at which it wants its next run.
   */
  run(ids: [guildId: string, id: string], uptime: Uptime): Promise<unknown>;
}

export function dueTimeOf({ name, delayMs = 0 }: Job, times: DueTimes): number | undefined {
  const stored = times[name];
  return stored === undefined ? undefined : stored + delayMs;
}

/** The job for a kind whose `dueAt` has an `expiry`: it deletes the record then. */
export function expiryOf(kind: AnyKind, { store, clock }: { store: Store; clock: Clock }): Job {
  return {
    kind,
    name: "expiry",
    paced: "always",
    run(ids) {
      const slot = kind.at(...ids);
      return store.deleteIf(slot, async () => (dueTimesOf(slot, await store.read(slot)).expiry ?? 0) <= clock.now());
    },
  };
}
