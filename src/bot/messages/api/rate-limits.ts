import { LRUCache } from "lru-cache";
import type { Call, HttpAnswer } from "./connection.ts";
import { usesToken } from "./connection.ts";

/** Discord keeps a route's limit apart for each channel, server or token. */
const OWNER = /\/(?:channels\/\d+|guilds\/\d+|webhooks\/\d+\/[^/]+)/;

/** The limits that Discord announces. Times are from `performance.now()`, which cannot step back. */
export class RateLimits {
  readonly #bucketOfRoute = new Map<string, string>();
  readonly #closedUntil = new LRUCache<string, number>({ max: 10_000 });
  #botClosedUntil = 0;

  /** Calls in one bucket share a limit, and so go one at a time. */
  bucketOf(call: Call): string {
    const [shape, owner] = shapeOf(call);
    return `${this.#bucketOfRoute.get(shape) ?? shape} ${owner}`;
  }

  /** When Discord has said that this call may go. */
  opensAt(call: Call): number {
    return Math.max(this.#closedUntil.get(this.bucketOf(call)) ?? 0, usesToken(call.route) ? 0 : this.#botClosedUntil);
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
