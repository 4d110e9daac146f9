import { forgetOldest } from "./bounded.ts";

/** Discord documents only the global limit, and tells the rest in headers. These are the figures that bots report. */
const BUCKETS: [name: string, route: RegExp, limit: number, windowMs: number][] = [
  ["post", /^POST (\/channels\/\d+)\/messages/, 5, 5000],
  ["edit", /^PATCH (\/channels\/\d+)\/messages/, 5, 5000],
  ["delete", /^DELETE (\/channels\/\d+)\/messages/, 5, 1000],
  ["thread", /^POST (\/channels\/\d+)\/threads/, 50, 300_000],
  ["token", /^\w+ (\/webhooks\/\d+\/[^/]+)/, 5, 2000],
  ["grants", /^GET \S+(\/guilds\/\d+)\/commands/, 5, 1000],
];

export interface Verdict {
  headers: Record<string, string | number>;
  /** The body of a 429. */
  refusal?: { message: string; retry_after: number; global: boolean };
}

/** Discord's rate limits: 50 calls a second for the bot, and a few for each channel or token. */
export class RateLimiter {
  /** The buckets that answered 429. A bot that reads the headers earns none. */
  readonly exceeded: string[] = [];
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  judge(method: string, path: string): Verdict {
    if (path.startsWith("/interactions/")) return { headers: {} };
    const global = path.startsWith("/webhooks/") ? undefined : this.#count("global", 50, 1000);
    if (global && global.left < 0) return this.#refuse("global", global.seconds, { "x-ratelimit-global": "true" });

    for (const [name, route, limit, windowMs] of BUCKETS) {
      const owner = route.exec(`${method} ${path}`)?.[1];
      if (!owner) continue;
      const { left, seconds } = this.#count(`${name} ${owner}`, limit, windowMs);
      const headers = {
        "x-ratelimit-bucket": name,
        "x-ratelimit-limit": limit,
        "x-ratelimit-remaining": Math.max(0, left),
        "x-ratelimit-reset-after": seconds,
      };
      return left < 0 ? this.#refuse(name, seconds, headers) : { headers };
    }
    return { headers: {} };
  }

  #count(key: string, limit: number, windowMs: number): { left: number; seconds: number } {
    const now = performance.now();
    const open = this.#windows.get(key);
    const window = open && open.endsAt > now ? open : { used: 0, endsAt: now + windowMs };
    window.used += 1;
    this.#windows.set(key, window);
    forgetOldest(this.#windows, 20_000, ({ endsAt }) => endsAt > now);
    return { left: limit - window.used, seconds: Math.ceil(window.endsAt - now) / 1000 };
  }

  #refuse(name: string, seconds: number, headers: Verdict["headers"]): Verdict {
    this.exceeded.push(name);
    const global = name === "global";
    return {
      headers: { ...headers, "retry-after": Math.ceil(seconds), "x-ratelimit-scope": global ? "global" : "user" },
      refusal: { message: "You are being rate limited.", retry_after: seconds, global },
    };
  }
}
