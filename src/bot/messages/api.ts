// All that Pips sends to Discord goes through here: its limits, its retries, and knowing when nothing can get through.

import { randomBytes } from "node:crypto";
import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { RESTJSONErrorCodes, Routes, version } from "discord.js";
import { codeOf, messageOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import { KeyedQueue } from "../../runtime/queue.ts";
import { type Call, Connection, type HttpAnswer, usesToken } from "./api/connection.ts";
import { DiscordClock } from "./api/discord-clock.ts";
import type { Block } from "./api/errors.ts";
import { ApiRefusal, describeBlock, Undelivered } from "./api/errors.ts";
import { GlobalLimit } from "./api/global-limit.ts";
import { OutageWatch } from "./api/outage.ts";
import { RateLimits, retryAfterMs } from "./api/rate-limits.ts";

export interface CallOptions extends Pick<Call, "body" | "files"> {
  /** How long to go on waiting for rate limits and trying again. A call that need not wait always gets one try. */
  withinMs?: number;
}

const USUAL_PATIENCE_MS = 10_000;
const FIRST_BACKOFF_MS = 100;
/** Leaves time to send an answer again, if its connection has died without a word. */
const ANSWER_TRY_MS = 1000;
const CLOCK_REFRESH_MS = 60_000;

/** Each call gives Discord's JSON, or throws `ApiRefusal` or `Undelivered`. */
export class DiscordApi {
  readonly clock = new DiscordClock();
  readonly globalLimit = new GlobalLimit();
  readonly outage: OutageWatch;
  readonly #connection: Connection;
  readonly #limits = new RateLimits();
  readonly #buckets = new KeyedQueue();

  constructor(
    readonly url: string,
    token: string,
    log: Logger,
  ) {
    this.#connection = new Connection(url, token, version);
    this.outage = new OutageWatch(() => this.#probe(), log);
    // Its Date header keeps the clock true through quiet hours.
    setInterval(() => this.outage.stopsEveryCall || void this.#probe(), CLOCK_REFRESH_MS).unref();
  }

  get = (route: string, options?: CallOptions): Promise<unknown> => this.#call("GET", route, options);
  put = (route: string, options?: CallOptions): Promise<unknown> => this.#call("PUT", route, options);
  patch = (route: string, options?: CallOptions): Promise<unknown> => this.#call("PATCH", route, options);
  delete = (route: string, options?: CallOptions): Promise<unknown> => this.#call("DELETE", route, options);

  post(route: string, options: CallOptions = {}): Promise<unknown> {
    if (!route.startsWith("/channels/")) return this.#call("POST", route, options);
    // With this, Discord makes one message however often it is asked.
    const body = { nonce: randomBytes(12).toString("hex"), ...options.body, enforce_nonce: true };
    return this.#call("POST", route, { ...options, body });
  }

  #call(
    method: Call["method"],
    route: string,
    { body, files, withinMs = USUAL_PATIENCE_MS }: CallOptions = {},
  ): Promise<unknown> {
    const [call, latest] = [{ method, route, body, files }, performance.now() + withinMs];
    // An interaction has one answer, and Discord does not limit those.
    if (route.startsWith("/interactions/")) {
      return this.#answer({ ...call, timeoutMs: files?.length ? undefined : ANSWER_TRY_MS }, latest);
    }
    return this.#buckets.run([this.#limits.bucketOf(call)], () => this.#send(call, latest));
  }

  async #answer(call: Call, latest: number): Promise<void> {
    let mayHaveLanded = false;
    for (let backoffMs = FIRST_BACKOFF_MS; ; backoffMs *= 2) {
      const outcome = await this.#try(call);
      if (!(outcome instanceof Undelivered)) this.outage.answerLanded();
      if (outcome instanceof ApiRefusal) {
        if (mayHaveLanded && outcome.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return;
        throw outcome;
      }
      if (!(outcome instanceof Undelivered)) return;

      mayHaveLanded ||= outcome.mayHaveLanded;
      const waitMs = outcome.block?.forMs ?? backoffMs;
      if (performance.now() + waitMs > latest) {
        this.outage.answerLost(outcome);
        throw outcome;
      }
      if (outcome.block && !outcome.block.forMs) this.outage.suspect();
      await sleep(waitMs);
    }
  }

  async #send(call: Call, deadline: number): Promise<unknown> {
    const isBots = !usesToken(call.route);
    let [latest, notBefore] = [deadline, 0];
    let failure: Undelivered | undefined;
    const giveUp = (cause = "A rate limit lasts longer than this can wait"): Undelivered =>
      failure ?? new Undelivered(cause, false);
    if (performance.now() > latest + FIRST_BACKOFF_MS) throw giveUp();

    for (let backoffMs = FIRST_BACKOFF_MS; ; ) {
      const opensAt = (): number => Math.max(notBefore, this.#limits.opensAt(call));
      if (this.outage.stopsEveryCall) throw giveUp(this.outage.cause);
      if (opensAt() > performance.now()) {
        if (opensAt() > latest) throw giveUp();
        await sleep(Math.ceil(opensAt() - performance.now()));
        continue;
      }
      if (isBots && !(await this.globalLimit.take(latest))) throw giveUp();
      // Discord may have said "stop" while this waited for its place.
      const mayGo = !this.outage.stopsEveryCall && opensAt() <= performance.now();
      const outcome = mayGo ? await this.#try(call) : undefined;
      if (isBots) this.globalLimit.release();
      if (!outcome) continue;
      if (outcome instanceof ApiRefusal) throw outcome;
      if (!(outcome instanceof Undelivered)) return outcome.json;

      if (outcome.block && outcome.block.kind !== "limit") this.outage.suspect();
      if (outcome.mayHaveLanded && call.method === "POST") {
        // Discord cannot tell a follow-up from its repeat. A channel's post it can, and a repeat tells its id.
        if (!isBots) throw outcome;
        if (!failure) latest = Math.max(latest, performance.now() + 2 * backoffMs);
      }
      failure = new Undelivered(
        outcome.message,
        outcome.mayHaveLanded || failure?.mayHaveLanded === true,
        outcome.block,
      );
      notBefore = performance.now() + backoffMs;
      backoffMs *= 2;
    }
  }

  /** Gives what stops a harmless call, unless that is only its own route's short limit. */
  async #probe(): Promise<Undelivered | undefined> {
    const outcome = await this.#try({ method: "GET", route: Routes.gatewayBot() });
    if (!(outcome instanceof Undelivered)) return undefined;
    const { kind, forMs = Number.POSITIVE_INFINITY } = outcome.block ?? {};
    return kind === "limit" && forMs < USUAL_PATIENCE_MS ? undefined : outcome;
  }

  async #try(call: Call): Promise<HttpAnswer | ApiRefusal | Undelivered> {
    try {
      const answer = await this.#connection.send(call);
      this.clock.noteDate(answer.headers.date);
      if (!call.route.startsWith("/interactions/")) this.#limits.learn(call, answer);
      return answer.status < 300 ? answer : failureOf(answer);
    } catch (error) {
      const neverConnected = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/.test(String(codeOf(error)));
      return new Undelivered(messageOf(error), !neverConnected);
    }
  }
}

function failureOf(answer: HttpAnswer): ApiRefusal | Undelivered {
  const { status, headers, json } = answer;
  const blocked = (block: Block): Undelivered => new Undelivered(describeBlock(block), false, block);
  if (status === 429)
    return blocked({ kind: headers["x-ratelimit-scope"] ? "limit" : "ban", forMs: retryAfterMs(answer) });
  if (status === 403 && json?.code === undefined) return blocked({ kind: "edge" });
  if (status >= 500) return new Undelivered(`Discord answered ${status} ${STATUS_CODES[status] ?? ""}`, true);
  return new ApiRefusal(status, json?.code, json?.message ?? STATUS_CODES[status] ?? "");
}
