import { uptime as secondsSinceBoot } from "node:os";
import type { Uptime } from "../basics/uptime.ts";
import { withBreak } from "../basics/uptime.ts";
import type { Clock } from "../runtime/clock.ts";
import { within } from "../runtime/within.ts";
import { Deadline } from "../store/deadline.ts";
import type { Shards } from "../store/shards.ts";
import type { Store } from "../store/store.ts";
import { uptimeRecords } from "./records.ts";

/** With no check for this long, the process was frozen. */
const MISSED_AFTER_MS = 30_000;
const PING_WITHIN_MS = 2000;
const DOUBT_MS = 15_000;
/** Of the time before a kill, up to this much counts as part of the break. */
const SAVE_EVERY_MS = 60_000;

/** Unlike `performance.now()`, this goes on while the machine sleeps. */
const machineTime: Clock = { now: () => 1000 * secondsSinceBoot() };

/** When Pips has been able to answer. Its breaks are stored, so that a start knows how long Pips was down. */
export class Availability {
  #uptime: Uptime | undefined;
  /** When Pips last could answer, by Discord's clock and by the machine's. */
  #seen = { at: 0, onMachine: 0, lockGeneration: 0 };
  #savedAt = 0;
  #isBroken = true;
  #isStoreUp = false;
  #doubtedUntil = 0;

  constructor(
    private readonly canReachDiscord: () => boolean,
    private readonly clock: Clock,
    private readonly store: Store,
    private readonly shards: Shards,
    private readonly machineClock = machineTime,
  ) {}

  /** Null while Pips cannot answer. It is the very same object until there has been a break. */
  check(): Uptime | null {
    const [now, onMachine, { lockGeneration }] = [this.clock.now(), this.machineClock.now(), this.store];
    if (!this.#uptime || !this.#isStoreUp || !lockGeneration || now < this.#doubtedUntil || !this.canReachDiscord()) {
      this.#isBroken = true;
      return null;
    }
    const wasAway = onMachine - this.#seen.onMachine >= MISSED_AFTER_MS || lockGeneration !== this.#seen.lockGeneration;
    if (this.#isBroken || wasAway) {
      const latest = { from: Math.min(this.#seen.at, now), until: now };
      this.#uptime = { since: now, breaks: withBreak(this.#uptime.breaks, latest) };
      [this.#isBroken, this.#savedAt] = [false, 0];
    }
    this.#seen = { at: now, onMachine, lockGeneration };
    return this.#uptime;
  }

  /** Asks whether the database answers, and stores that Pips is still there. */
  async refresh(): Promise<void> {
    const slot = uptimeRecords.at(String(this.shards.ids[0]));
    this.#isStoreUp = await isStoreUp(this.store);
    if (!this.#isStoreUp) return;
    if (!this.#uptime) {
      const { seenAt = 0, breaks = [] } = (await this.store.read(slot)) ?? {};
      // Two refreshes can overlap, and the later must not wipe out the break that the earlier has noted.
      if (!this.#uptime) [this.#seen.at, this.#uptime] = [seenAt, { since: 0, breaks }];
    }
    const [uptime, seenAt] = [this.check(), this.clock.now()];
    if (!uptime || seenAt - this.#savedAt < SAVE_EVERY_MS) return;
    this.#savedAt = seenAt;
    // If this fails, the next start takes the break to be longer, which costs nobody anything.
    const saving = this.store.update([slot], new Deadline(), async (draft) =>
      draft.write(slot, { seenAt, breaks: uptime.breaks }),
    );
    await saving.catch(() => {});
  }

  /** For a failure that a check would not see. It is taken to last a while, so that what failed is not tried again at once. */
  noteBreak(): void {
    this.#doubtedUntil = this.clock.now() + DOUBT_MS;
  }
}

export function isStoreUp(store: Store): Promise<boolean> {
  return within(PING_WITHIN_MS, store.ping()).then(
    () => true,
    () => false,
  );
}
