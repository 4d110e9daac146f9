// All that Pips sends to Discord goes through discord.js's REST. This adds what is Pips's own: how long a call may wait,
// which calls are safe to repeat, and knowing when nothing can get through.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  parseResponse,
  type RawFile,
  REST,
  RESTEvents,
  RESTJSONErrorCodes,
  type RESTOptions,
  RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import { Agent } from "undici";
import { codeOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import { KeyedQueue } from "../../runtime/queue.ts";
import { DiscordClock } from "./discord-clock.ts";
import { ApiRefusal, failureOf, Undelivered } from "./errors.ts";
import { GlobalLimit } from "./global-limit.ts";
import { HeldChannels } from "./held-channels.ts";
import { OutageWatch } from "./outage.ts";

export interface CallOptions {
  body?: object;
  files?: RawFile[];
  /** How long to go on waiting for rate limits and trying again. A call that need not wait always gets one try. */
  withinMs?: number;
}

interface Call extends CallOptions {
  method: RequestMethod;
  fullRoute: RouteLike;
}

const USUAL_PATIENCE_MS = 10_000;
const TIMEOUT_MS = 5000;
const FIRST_BACKOFF_MS = 100;
/** An answer that is silent for this long may be the first sign of an outage. */
const SUSPECT_SILENCE_MS = 1000;
/** The pauses before each check for a message that Discord has accepted, but may still be creating. */
const LOOK_AFTER_MS = [0, 200, 400, 800, 1600];
const CLOCK_REFRESH_MS = 60_000;
/** Longer than a player's pause between bets, and shorter than routers remember an idle connection. */
const KEEP_ALIVE_MS = 120_000;
const TOKEN_ROUTE = /^\/(interactions|webhooks)\/\d+\/[^/]+/;

/** Each call gives Discord's JSON, or throws `ApiRefusal` or `Undelivered`. */
export class DiscordApi {
  readonly clock = new DiscordClock();
  readonly globalLimit = new GlobalLimit();
  readonly outage: OutageWatch;
  readonly heldChannels: HeldChannels;
  /**
   * One client for calls with the bot's token, and one for calls with an interaction's token, which a limit on the bot
   * must not hold up.
   */
  readonly #rests: [REST, REST];
  readonly #lines = new KeyedQueue();
  #wallClockLead = 0;

  constructor(
    readonly url: string,
    private readonly token: string,
    private readonly log: Logger,
  ) {
    const options: Partial<RESTOptions> = {
      api: url,
      agent: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS, connectTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS }),
      timeout: TIMEOUT_MS,
      // The library's retries would send a follow-up twice, and would wait out a ban however long it lasts.
      retries: 0,
      rejectOnRateLimit: () => true,
      // The library's limiter does not know about other processes, and hangs if the clock steps back.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // The library keeps a queue for every interaction's token, so sweep the idle ones often.
      handlerSweepInterval: 60_000,
    };
    this.#rests = [new REST(options), new REST(options)];
    this.#rests[0].on(RESTEvents.Response, (_, { headers }) => this.clock.noteDate(headers.get("date")));
    this.heldChannels = new HeldChannels(log);
    // Answers that were lost in an outage say nothing about their channels, so those losses are cleared when it ends.
    this.outage = new OutageWatch(
      () => this.#probe(),
      () => this.heldChannels.clear(),
      log,
    );
    // The Date header of a regular probe keeps the clock accurate through quiet hours.
    setInterval(() => this.outage.blockage || void this.#probe(), CLOCK_REFRESH_MS).unref();
  }

  get = (route: RouteLike, options?: CallOptions) => this.#call(RequestMethod.Get, route, options);
  put = (route: RouteLike, options?: CallOptions) => this.#call(RequestMethod.Put, route, options);
  patch = (route: RouteLike, options?: CallOptions) => this.#call(RequestMethod.Patch, route, options);
  delete = (route: RouteLike, options?: CallOptions) => this.#call(RequestMethod.Delete, route, options);

  post(route: RouteLike, options: CallOptions = {}): Promise<unknown> {
    if (!route.endsWith("/messages")) return this.#call(RequestMethod.Post, route, options);
    // With an enforced nonce, Discord makes only one message however often the request is repeated.
    const body = { nonce: randomBytes(12).toString("hex"), ...options.body, enforce_nonce: true };
    return this.#call(RequestMethod.Post, route, { ...options, body });
  }

  /**
   * Sends an interaction's one answer. It is sent again only after a failure, as Discord would refuse a copy sent while
   * the first is still on its way.
   */
  async answer(
    { id, token, application_id }: { id: string; token: string; application_id: string },
    { withinMs = 0, ...payload }: CallOptions,
  ): Promise<void> {
    const call = { ...payload, method: RequestMethod.Post, fullRoute: Routes.interactionCallback(id, token) };
    const latest = performance.now() + withinMs;
    let isInDoubt = false;
    for (let backoffMs = FIRST_BACKOFF_MS; ; backoffMs *= 2) {
      const silence = setTimeout(() => this.outage.suspect(), SUSPECT_SILENCE_MS);
      const failure = await this.#try(call);
      clearTimeout(silence);
      if (!(failure instanceof Error)) return;
      if (failure instanceof Undelivered) {
        isInDoubt ||= failure.mayHaveLanded;
        const waitMs = failure.block?.forMs ?? backoffMs;
        const hasTime = performance.now() + waitMs < latest;
        if (failure.block || !hasTime) this.outage.suspect();
        if (hasTime) {
          await sleep(waitMs);
          continue;
        }
      }
      if (!isInDoubt) throw failure;
      // A repeat can be refused because the first try arrived after all. Looking for the message shows whether it did.
      const isTaken = codeOf(failure) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
      const hasLanded = await this.#appears(
        Routes.webhookMessage(application_id, token),
        isTaken ? LOOK_AFTER_MS : [0],
      );
      if (hasLanded || isTaken) return;
      throw failure;
    }
  }

  async #appears(message: RouteLike, pausesMs: number[]): Promise<boolean> {
    for (const pauseMs of pausesMs) {
      await sleep(pauseMs);
      if (await this.get(message, { withinMs: 1000 }).catch(() => undefined)) return true;
    }
    return false;
  }

  /** Calls that share a limit go one at a time, so that they keep their order while they wait for it. */
  #call(method: RequestMethod, fullRoute: RouteLike, options: CallOptions = {}): Promise<unknown> {
    const latest = performance.now() + (options.withinMs ?? USUAL_PATIENCE_MS);
    const line = TOKEN_ROUTE.exec(fullRoute)?.[0] ?? `${method} ${fullRoute.replace(/\/messages.*/, "")}`;
    return this.#lines.run([line], () => this.#send({ ...options, method, fullRoute }, latest));
  }

  async #send(call: Call, deadline: number): Promise<unknown> {
    const isBots = !TOKEN_ROUTE.test(call.fullRoute);
    let latest = deadline;
    let failure = new Undelivered("A rate limit lasts longer than this can wait", false);
    if (performance.now() > latest + FIRST_BACKOFF_MS) throw failure;

    for (let backoffMs = FIRST_BACKOFF_MS; ; backoffMs *= 2) {
      if (isBots && !(await this.globalLimit.take(latest))) throw failure;
      const outcome = this.outage.blockage ?? (await this.#try(call));
      if (isBots) this.globalLimit.release();
      if (!(outcome instanceof Error)) return outcome.json;
      if (outcome instanceof ApiRefusal) throw outcome;

      const { message, mayHaveLanded, block } = outcome;
      if (this.outage.blockage) throw new Undelivered(message, failure.mayHaveLanded, block);
      if (block && block.kind !== "limit") this.outage.suspect();
      if (mayHaveLanded && call.method === RequestMethod.Post) {
        // Only a message, which has a nonce, is safe to post again. The repeat then returns the first message's id.
        if (!call.fullRoute.endsWith("/messages")) throw outcome;
        if (!failure.mayHaveLanded) latest = Math.max(latest, performance.now() + 2 * backoffMs);
      }
      failure = new Undelivered(message, mayHaveLanded || failure.mayHaveLanded, block);
      const waitMs = block?.forMs ?? backoffMs;
      if (performance.now() + waitMs > latest) throw failure;
      await sleep(waitMs);
    }
  }

  /** Makes a harmless call and returns why it failed, unless the cause is only a short rate limit on that route. */
  async #probe(): Promise<Undelivered | undefined> {
    const outcome = await this.#try({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() });
    if (!(outcome instanceof Undelivered)) return undefined;
    const { kind, forMs = Number.POSITIVE_INFINITY } = outcome.block ?? {};
    return kind === "limit" && forMs < USUAL_PATIENCE_MS ? undefined : outcome;
  }

  async #try({ method, fullRoute, body, files }: Call): Promise<{ json: unknown } | ApiRefusal | Undelivered> {
    this.#forgetLimitsIfClockStepped();
    const auth = !TOKEN_ROUTE.test(fullRoute);
    // REST drops its token after a 401, so set it each time. A token that is really invalid closes the gateway, which
    // reports it.
    const rest = auth ? this.#rests[0].setToken(this.token) : this.#rests[1];
    try {
      const response = await rest.queueRequest({ method, fullRoute, body, files, auth });
      if (!response.ok) return new ApiRefusal(response.status, undefined, response.statusText);
      return { json: response.status === 204 ? undefined : await parseResponse(response) };
    } catch (error) {
      const failure = failureOf(error);
      if (failure instanceof ApiRefusal && failure.isWorthLogging) {
        const route = `${method} ${fullRoute.replace(TOKEN_ROUTE, "/$1/ID/TOKEN")}`;
        this.log.warn({ route, status: failure.status, code: failure.code }, `Discord refused: ${failure.message}`);
      }
      return failure;
    }
  }

  /** REST times its rate limits by the wall clock, so a step back would block a channel for the length of that step. */
  #forgetLimitsIfClockStepped(): void {
    const lead = Date.now() - performance.now();
    for (const rest of lead < this.#wallClockLead - 1000 ? this.#rests : []) {
      rest.handlers.clear();
      rest.globalReset = -1;
    }
    this.#wallClockLead = lead;
  }
}
