import { EventEmitter } from "node:events";
import { uptime } from "node:os";
import type { Uptime } from "../basics/uptime.ts";
import { withBreak } from "../basics/uptime.ts";
import type { Clock } from "../runtime/clock.ts";
import { Deadline } from "../store/deadline.ts";
import type { Shards } from "../store/shards.ts";
import type { Store } from "../store/store.ts";
import { uptimeRecords } from "./records.ts";

export const CHECK_EVERY_MS = 2000;
/** With no check for this long, the process was frozen or the clock has jumped. */
const MISSED_AFTER_MS = 30_000;
const DOUBT_MS = 15_000;
/** Of the time before a kill, up to this much counts as part of the break. */
const SAVE_EVERY_MS = 60_000;

/** When Pips has been able to answer. Its breaks are stored, so that a start knows how long Pips was down. */
export class Availability extends EventEmitter<{ back: [] }> {
  #uptime: Uptime | null = null;
  #answeredAt = 0;
  #savedAt = 0;
  /** The furthest that the clock has been ahead of the machine's own time, which counts its sleep too. */
  #leadMs = Number.NEGATIVE_INFINITY;
  #isBroken = false;
  #doubtedUntil = 0;

  constructor(
    private readonly canAnswer: () => Promise<boolean>,
    private readonly clock: Clock,
    private readonly store: Store,
    private readonly shards: Shards,
  ) {
    super();
  }

  /** Null while Pips cannot answer. */
  async check(): Promise<Uptime | null> {
    if (this.clock.now() < this.#doubtedUntil || !(await this.canAnswer())) {
      this.#isBroken = true;
      return null;
    }
    const slot = uptimeRecords.at(String(this.shards.ids[0]));
    const stored = this.#uptime ? undefined : await this.store.read(slot);
    const now = this.clock.now();
    const lastSeenAt = this.#answeredAt || (stored?.seenAt ?? 0);
    const gapMs = now - this.#answeredAt;
    const before = this.#uptime;
    const steppedMs = Math.max(0, now - 1000 * uptime() - this.#leadMs);
    this.#leadMs = Math.max(this.#leadMs, now - 1000 * uptime());
    this.#answeredAt = now;
    if (before && !this.#isBroken && gapMs < MISSED_AFTER_MS) {
      if (now - this.#savedAt >= SAVE_EVERY_MS) this.#save(slot, before, now);
      return before;
    }
    this.#uptime = {
      since: now,
      breaks: withBreak((before ?? stored)?.breaks ?? [], { from: Math.min(lastSeenAt, now), until: now }),
      backAt: before && !this.#isBroken && gapMs - steppedMs < MISSED_AFTER_MS ? before.backAt : now,
    };
    this.#isBroken = false;
    this.#save(slot, this.#uptime, now);
    this.emit("back");
    return this.#uptime;
  }

  /** If this fails, the next start takes the break to be longer, which costs nobody anything. */
  #save(slot: ReturnType<typeof uptimeRecords.at>, { breaks }: Uptime, seenAt: number): void {
    this.#savedAt = seenAt;
    this.store.update([slot], new Deadline(), async (draft) => draft.write(slot, { seenAt, breaks })).catch(() => {});
  }

  /** For a failure that a check would not see. It is taken to last a while, so that what failed is not tried again at once. */
  noteBreak(): void {
    this.#doubtedUntil = this.clock.now() + DOUBT_MS;
    this.#isBroken = true;
  }
}
