import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { InteractionType } from "discord.js";
import { Refusal } from "../../basics/refusal.ts";
import type { Feature, Platform } from "../../feature.ts";
import { commandsOf } from "../../feature.ts";
import type { Painter } from "../../pictures/painter.ts";
import { messageOf } from "../../runtime/host-error.ts";
import { within } from "../../runtime/within.ts";
import { Deadline } from "../../store/deadline.ts";
import { ShardLockLost, TooSlow } from "../../store/errors.ts";
import type { Reply } from "../../views/reply.ts";
import { NO_REPLY } from "../../views/reply.ts";
import { checked } from "../messages/payload.ts";
import { tokenOf } from "../messages/sender.ts";
import { Admission } from "./admission.ts";
import { type ButtonHandler, type Command, unknownCommand } from "./command.ts";
import { Doorkeeper } from "./doorkeeper.ts";
import { explainFailure, type Outcome, refusalTo } from "./failures.ts";
import { refuseLeftover } from "./leftovers.ts";
import { placeFrom } from "./place.ts";
import { type Interaction, Request } from "./request.ts";
import { Responder } from "./responder.ts";
import { Taps } from "./taps.ts";

/** Leaves a second of Discord's three for the trip there and back. */
export const PATIENCE_MS = 2000;
/** One that arrives late, and may yet be in time, still gets this long. */
const LEAST_PATIENCE_MS = 250;
const RIVAL_LEAD_MS = 400;
/** Past this many unsent answers Discord is not taking them, and more would only fill memory. */
const MOST_UNDER_WAY = 5000;

export interface Answered {
  command: string;
  outcome: Outcome | "undelivered" | "dropped";
  seconds: number;
}

/** Takes each interaction to its handler, and sees that it gets one answer in time. */
export class Router extends EventEmitter<{ answered: [Answered] }> {
  readonly #commands: Map<string, Command<never>>;
  readonly #buttons: Map<string, ButtonHandler<never>>;
  /** The names of the buttons that work even where no game can be played. */
  readonly #buttonsForAnywhere: Set<string>;
  /** The context, as each handler's own type describes it. */
  readonly #context: never;
  readonly #admission = new Admission();
  readonly #taps = new Taps();
  readonly #doorkeeper: Doorkeeper;
  readonly #underWay = new Set<Promise<void>>();

  constructor(
    private readonly features: Feature[],
    private readonly platform: Pick<
      Platform,
      "api" | "sender" | "liveMessages" | "languages" | "isOpenToAccounts" | "log"
    >,
    private readonly painter: Painter,
  ) {
    super();
    const commands = commandsOf(features);
    this.#context = platform as never;
    this.#doorkeeper = new Doorkeeper(platform.api, platform.log);
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    this.#buttons = new Map([...commands, ...features].flatMap(({ buttons = {} }) => Object.entries(buttons)));
    this.#buttonsForAnywhere = new Set(
      commands.flatMap(({ worksAnywhere, buttons = {} }) => (worksAnywhere ? Object.keys(buttons) : [])),
    );
  }

  receive(interaction: Interaction): void {
    const age = this.platform.api.clock.ageOf(interaction.id);
    if (
      this.#admission.isRepeat(interaction.id) ||
      this.#underWay.size >= MOST_UNDER_WAY ||
      !this.#doorkeeper.admits(interaction, age)
    ) {
      this.emit("answered", { command: "unknown", outcome: "dropped", seconds: 0 });
      return;
    }
    const work = this.#answer(interaction, age)
      .catch((error: unknown) => this.platform.log.error({ error }, "An interaction could not be read"))
      .finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  /** Refuses what comes from now on, and waits for the answers to what has come. */
  async close(): Promise<void> {
    this.#admission.close();
    await this.idle();
  }

  async idle(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #answer(interaction: Interaction, age: number): Promise<void> {
    const patienceMs = Math.max(LEAST_PATIENCE_MS, PATIENCE_MS - age);
    const { api, languages, isOpenToAccounts } = this.platform;
    const place = placeFrom(interaction, isOpenToAccounts);
    const token = tokenOf(interaction, place, api.clock);
    const request = new Request(interaction, place, token, new Deadline(patienceMs), languages, age);
    if (place.id) for (const { onArrival } of this.features) onArrival?.(request, this.#context);
    const responder = new Responder(api, this.painter, request);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return this.#suggest(request, responder);
    // Before the handler, so that a slow answer cannot bring older permissions back.
    this.platform.sender.permissions.note(request.channel);
    await this.#respond(request, responder, patienceMs).finally(request.markAnswered);
  }

  async #respond(request: Request, responder: Responder, patienceMs: number): Promise<void> {
    const { log } = this.platform;
    let outcome: Answered["outcome"] = "done";
    let reply: Reply;
    try {
      reply = checked(await this.#inTime(request, responder, patienceMs));
    } catch (error) {
      ({ reply, outcome } = explainFailure(error, request, log, this.features));
      if (error instanceof ShardLockLost) {
        // Another process may have this shard now. Its answer or deferral must come first, and must then stand.
        await sleep(Math.max(0, PATIENCE_MS + RIVAL_LEAD_MS - request.age));
        if (await responder.wasBeaten()) return;
      }
    }
    try {
      await responder.send(reply);
    } catch (error) {
      outcome = "undelivered";
      log.warn(
        { cause: messageOf(error), command: this.#nameOf(request), stored: request.deadline.mayHaveWritten },
        "An answer did not reach Discord",
      );
    }
    this.emit("answered", { command: this.#nameOf(request), outcome, seconds: request.age / 1000 });
    if (request.place.id && (outcome === "done" || outcome === "refused")) {
      for (const { afterAnswer } of this.features)
        if (afterAnswer) request.afterwards(() => afterAnswer(request, this.#context));
    }
    if (request.place.id && request.place.isAnswerOnly && responder.sent)
      this.platform.liveMessages.noteAnswer(request);
    // A chore must not adopt an error message as its public message.
    const sent = outcome === "failed" ? undefined : responder.sent;
    for (const chore of request.chores) {
      await chore(sent).catch((error: unknown) => log.warn({ error }, "The work after an answer failed"));
    }
  }

  /** Suggestions are a courtesy: on any trouble there are none, and the command itself will say what is wrong. */
  async #suggest(request: Request, responder: Responder): Promise<void> {
    const command = this.#commands.get(request.path[0] ?? "");
    const asked = this.#admission.admit(
      request.user.id,
      async () => (await command?.suggest?.(request, this.#context)) ?? [],
      request.place.id,
    );
    const choices = await within(PATIENCE_MS, asked).catch(() => []);
    await responder
      .suggest(choices)
      .catch((error: unknown) => this.platform.log.debug({ error }, "Suggestions did not reach Discord"));
  }

  /** When patience runs out, a request whose write has not begun is given up; one whose write has, is deferred. */
  #inTime(request: Request, responder: Responder, patienceMs: number): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => (request.deadline.abandon() ? reject(new TooSlow()) : responder.defer()),
        patienceMs,
      );
      this.#admission
        .admit(request.user.id, () => this.#handle(request), request.place.id)
        .finally(() => clearTimeout(timer))
        .then(resolve, reject);
    });
  }

  async #handle(request: Request): Promise<Reply> {
    const [name = "", ...args] = request.path;
    if (request.isClick || request.isSubmission) {
      const press = this.#buttons.get(name);
      if (!press) throw new Refusal({ kind: "unknown-button" });
      if (!this.#buttonsForAnywhere.has(name)) request.requireGames();
      if (request.isSubmission) return press(request, this.#context, args);
      const admitted = this.#taps.admits(
        request,
        async (earlier) => press.mayRepeat?.(request, this.#context, earlier) ?? false,
      );
      // A stray tap gets no reply: a new message would push the result off a phone's screen.
      return admitted === true || (await admitted) ? this.#press(request, press, args) : NO_REPLY;
    }
    const command = this.#commands.get(name);
    refuseLeftover(request.interaction, command);
    if (!command) throw unknownCommand();
    if (!command.worksAnywhere) request.requireGames();
    return command.run(request, this.#context);
  }

  /** Where only a press can edit a message, the answer redraws it, and the handler's reply follows that. */
  async #press(request: Request, press: ButtonHandler<never>, args: string[]): Promise<Reply> {
    const pressing = press(request, this.#context, args);
    if (!press.redraw || !request.place.isAnswerOnly || request.isOnPrivateMessage) return pressing;
    const reply = await pressing.catch((error: unknown) =>
      error instanceof Refusal ? refusalTo(request, error.problem, this.features) : Promise.reject(error),
    );
    const redrawn =
      !reply.inPlace && !reply.form && !reply.followUp && (await press.redraw(request, this.#context, args));
    return redrawn ? { ...redrawn, inPlace: true, followUp: reply } : reply;
  }

  /** One of a fixed few, as a metric's label must be. */
  #nameOf({ isClick, isSubmission, path }: Request): string {
    const name = path[0] ?? "";
    if (isClick || isSubmission) return this.#buttons.has(name) ? `${isClick ? "button" : "form"} ${name}` : "unknown";
    return this.#commands.has(name) ? path.join(" ") : "unknown";
  }
}
