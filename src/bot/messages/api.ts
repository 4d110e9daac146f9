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
import { OutageWatch } from "./api/outage.ts";
import { RateLimits, retryAfterMs } from "./api/rate-limits.ts";

export interface CallOptions extends Pick<Call, "body" | "files"> {
  /** How long to go on waiting for rate limits and trying again. There is always one try. */
  withinMs?: number;
}

const USUAL_PATIENCE_MS = 10_000;
const FIRST_BACKOFF_MS = 100;

/** Each call gives Discord's JSON, or throws `ApiRefusal` or `Undelivered`. */
export class DiscordApi {
  readonly clock = new DiscordClock();
  readonly limits = new RateLimits();
  readonly outage: OutageWatch;
  readonly #connection: Connection;
  readonly #buckets = new KeyedQueue();

  constructor(
    readonly url: string,
    token: string,
    log: Logger,
  ) {
    this.#connection = new Connection(url, token, version);
    this.outage = new OutageWatch(async () => {
      const outcome = await this.#try({ method: "GET", route: Routes.gatewayBot() });
      return outcome instanceof Undelivered && outcome.block?.kind !== "limit" ? outcome : undefined;
    }, log);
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
    if (route.startsWith("/interactions/")) return this.#answer(call, latest);
    return this.#buckets.run([this.limits.bucketOf(call)], () => this.#send(call, latest));
  }

  async #answer(call: Call, latest: number): Promise<void> {
    let mayHaveLanded = false;
    for (let backoffMs = FIRST_BACKOFF_MS; ; backoffMs *= 2) {
      const outcome = await this.#try(call);
      if (outcome instanceof ApiRefusal) {
        if (mayHaveLanded && outcome.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return;
        throw outcome;
      }
      if (!(outcome instanceof Undelivered)) return;

      mayHaveLanded ||= outcome.mayHaveLanded;
      const waitMs = outcome.block?.forMs ?? backoffMs;
      const hasExpired = performance.now() + waitMs > latest;
      if (hasExpired || (outcome.block && !outcome.block.forMs)) this.outage.suspect(outcome);
      if (hasExpired) throw outcome;
      await sleep(waitMs);
    }
  }

  async #send(call: Call, latest: number): Promise<unknown> {
    // A follow-up is the one call that Discord cannot tell from its repeat.
    const isRepeatable = !(call.method === "POST" && usesToken(call.route));
    let failure: Undelivered | undefined;
    const waitUntil = async (time: number): Promise<void> => {
      if (this.outage.cause) throw failure ?? new Undelivered(this.outage.cause, false);
      if (time <= performance.now()) return;
      if (time > latest) throw failure ?? new Undelivered("A rate limit lasts longer than this can wait", false);
      await sleep(Math.ceil(time - performance.now()));
    };

    for (let backoffMs = FIRST_BACKOFF_MS; ; backoffMs *= 2) {
      await waitUntil(this.limits.opensAt(call));
      if (!usesToken(call.route)) await waitUntil(this.limits.bookBotCall(latest));
      const outcome = await this.#try(call);
      if (outcome instanceof ApiRefusal) throw outcome;
      if (!(outcome instanceof Undelivered)) return outcome.json;

      failure = new Undelivered(
        outcome.message,
        outcome.mayHaveLanded || failure?.mayHaveLanded === true,
        outcome.block,
      );
      if (outcome.block && outcome.block.kind !== "limit") this.outage.suspect();
      if (failure.mayHaveLanded && !isRepeatable) throw failure;
      await waitUntil(performance.now() + backoffMs);
    }
  }

  async #try(call: Call): Promise<HttpAnswer | ApiRefusal | Undelivered> {
    try {
      const answer = await this.#connection.send(call);
      this.clock.noteDate(answer.headers.date);
      if (!call.route.startsWith("/interactions/")) this.limits.learn(call, answer);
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
