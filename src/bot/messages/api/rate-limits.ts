import { LRUCache } from "lru-cache";
import type { Call, HttpAnswer } from "./connection.ts";
import { usesToken } from "./connection.ts";

const GLOBAL_LIMIT = 50;
/** A little over Discord's second, as calls can bunch up on their way. */
const GLOBAL_WINDOW_MS = 1100;
/** Discord keeps a route's limit apart for each channel, server or token. */
const OWNER = /\/(?:channels\/\d+|guilds\/\d+|webhooks\/\d+\/[^/]+)/;

/** When each call may go. Times are from `performance.now()`, which cannot step back. */
export class RateLimits {
  /** The part of the bot's global limit that is this process's. */
  share = 1;
  readonly #bucketOfRoute = new Map<string, string>();
  readonly #closedUntil = new LRUCache<string, number>({ max: 10_000 });
  readonly #latestBotCalls: number[] = [];
  #botClosedUntil = 0;

  /** Calls in one bucket share a limit, and so go one at a time. */
  bucketOf(call: Call): string {
    const [shape, owner] = shapeOf(call);
    return `${this.#bucketOfRoute.get(shape) ?? shape} ${owner}`;
  }

  /** When the call's own bucket has room. */
  opensAt(call: Call): number {
    return this.#closedUntil.get(this.bucketOf(call)) ?? 0;
  }

  /** Gives the time of the next place under the global limit, and books it unless that is past `latest`. */
  bookBotCall(latest: number): number {
    const now = performance.now();
    const limit = Math.max(1, Math.floor(GLOBAL_LIMIT * this.share));
    const windowMs = (GLOBAL_WINDOW_MS * limit) / (GLOBAL_LIMIT * this.share);
    const place = Math.max(now, this.#botClosedUntil, (this.#latestBotCalls.at(-limit) ?? -windowMs) + windowMs);
    if (place <= Math.max(now, latest) && this.#latestBotCalls.push(place) > GLOBAL_LIMIT) this.#latestBotCalls.shift();
    return place;
  }

  learn(call: Call, answer: HttpAnswer): void {
    const { status, headers, json } = answer;
    const bucket = headers["x-ratelimit-bucket"];
    if (bucket) this.#bucketOfRoute.set(shapeOf(call)[0], bucket);
    const resetMs = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset-after"]) * 1000 : 0;
    const waitMs = (status === 429 && retryAfterMs(answer)) || resetMs;
    if (!waitMs) return;
    const isGlobal = status === 429 && (json?.global || headers["x-ratelimit-global"]) && !usesToken(call.route);
    if (isGlobal) this.#botClosedUntil = performance.now() + waitMs;
    else this.#closedUntil.set(this.bucketOf(call), performance.now() + waitMs);
  }
}

function shapeOf({ method, route }: Call): [shape: string, owner: string] {
  const owner = OWNER.exec(route)?.[0] ?? "";
  return [`${method} ${route.replace(OWNER, `/${owner.split("/")[1]}`).replace(/\d+|(@|%40)original/g, "")}`, owner];
}

/** The body's figure is the finer one. A ban's answer may have neither. */
export function retryAfterMs({ headers, json }: HttpAnswer): number | undefined {
  const seconds = Number(json?.retry_after ?? headers["retry-after"]);
  return seconds > 0 ? seconds * 1000 : undefined;
}
