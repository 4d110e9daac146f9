// Discord resets the token of a bot that uses up its daily logins, so Pips always leaves this many unused.
import { setTimeout as sleep } from "node:timers/promises";
import type { APIGatewayBotInfo, APIGatewaySessionStartLimit, IIdentifyThrottler } from "discord.js";
import { HostError, messageOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { Shards } from "../../store/shards.ts";

const SPARE_LOGINS = 50;
const FIRST_GAP_MS = 5000;
const LONGEST_GAP_MS = 600_000;
/** A shard that has not logged in for this long is no longer in a loop. */
const CALM_MS = 3 * LONGEST_GAP_MS;

/** A clock that, unlike the time of day, never jumps. */
const steadyTime = {
  now: (): number => performance.now(),
  wait: (ms: number, signal: AbortSignal): Promise<void> => sleep(ms, undefined, { signal }),
};

/** Leaves one extra login for every shard, as each may have been told the same figure and be about to log in. */
function canSpare({ remaining }: APIGatewaySessionStartLimit, { count }: Shards): boolean {
  return remaining >= SPARE_LOGINS + count;
}

function fewLeft({ remaining, total }: APIGatewaySessionStartLimit): string {
  return `Only ${remaining} of Discord's ${total} daily logins are left, and spending them all would reset the token.`;
}

function nextCount({ reset_after }: APIGatewaySessionStartLimit): string {
  return `The count starts again in ${Math.ceil(reset_after / 60_000)} minutes.`;
}

/** Checks that there are logins left for each shard's first one. `LoginBudget` checks the later ones. */
export function checkLoginsLeft({ session_start_limit: limit }: APIGatewayBotInfo, shards: Shards): void {
  if (canSpare(limit, shards)) return;
  throw new HostError(fewLeft(limit), `Find what keeps restarting Pips. ${nextCount(limit)}`);
}

function doubled(gapMs: number): number {
  return Math.min(2 * gapMs, LONGEST_GAP_MS);
}

/** Holds back a shard that logs in again: for longer each time, and for as long as Discord has too few logins left. */
export class LoginBudget implements IIdentifyThrottler {
  readonly #lastLogins = new Map<number, { at: number; gapMs: number }>();

  constructor(
    private readonly shards: Shards,
    private readonly askDiscord: () => Promise<APIGatewayBotInfo>,
    /** Keeps to Discord's limit on logins in five seconds. */
    private readonly spacing: IIdentifyThrottler,
    private readonly log: Logger,
    private readonly time = steadyTime,
  ) {}

  /** Rejects only once `signal` has aborted: after any other error, discord.js would log in regardless. */
  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const last = this.#lastLogins.get(shard);
    const isLooping = last !== undefined && this.time.now() - last.at < CALM_MS;
    if (last) {
      await this.time.wait(Math.max(0, last.at + last.gapMs - this.time.now()), signal);
      await this.#untilOneIsSpare(shard, signal);
    }
    await this.spacing.waitForIdentify(shard, signal);
    signal.throwIfAborted();
    this.#lastLogins.set(shard, { at: this.time.now(), gapMs: isLooping ? doubled(last.gapMs) : FIRST_GAP_MS });
  }

  async #untilOneIsSpare(shard: number, signal: AbortSignal): Promise<void> {
    for (let gapMs = FIRST_GAP_MS; ; gapMs = doubled(gapMs)) {
      try {
        const { session_start_limit: limit } = await this.askDiscord();
        if (canSpare(limit, this.shards)) return;
        this.log.warn({ shard }, `${fewLeft(limit)} Pips waits to log in. ${nextCount(limit)}`);
      } catch (error) {
        this.log.warn(
          { shard, cause: messageOf(error) },
          "Pips waits to log in until it learns how many logins are left",
        );
      }
      await this.time.wait(gapMs, signal);
    }
  }
}
