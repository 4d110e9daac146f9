import { InteractionResponseType, InteractionType, MessageFlags } from "discord.js";
import { speaking } from "../../languages/index.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { DiscordApi } from "../messages/api.ts";
import { ANSWER_WITHIN_MS, type Interaction } from "./request.ts";

const LOG_EVERY_MS = 1000;
const REFUSE_EVERY_MS = 1000;

/** Keeps out what its player could not be shown: a command that is too late, or one that comes while answers cannot go out. */
export class Doorkeeper {
  #unlogged = 0;
  #refusedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly api: DiscordApi,
    private readonly log: Logger,
  ) {}

  admits(interaction: Interaction, ageMs: number): boolean {
    const [{ outage }, isLate] = [this.api, ageMs > ANSWER_WITHIN_MS];
    if (!isLate && !outage.cause) return true;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return false;
    if (isLate) this.#logLate(ageMs);
    if (!outage.stopsEveryCall && performance.now() - this.#refusedAt > REFUSE_EVERY_MS)
      void this.#refuse(interaction, isLate);
    return false;
  }

  #logLate(ageMs: number): void {
    // They come in bursts, so the first is logged at once, and the rest are counted.
    if (this.#unlogged++ === 0) {
      this.log.warn(
        { seconds: Math.floor(ageMs / 1000) },
        "A command arrived too late to be answered, and was dropped unplayed",
      );
      setTimeout(() => {
        if (this.#unlogged > 1)
          this.log.warn({ count: this.#unlogged - 1 }, "More late commands were dropped unplayed");
        this.#unlogged = 0;
      }, LOG_EVERY_MS).unref();
    }
  }

  /** A refusal that Discord takes ends an outage, or shows that a command which seemed late was not. */
  async #refuse(interaction: Interaction, seemsLate: boolean): Promise<void> {
    this.#refusedAt = performance.now();
    const say = speaking(interaction.locale);
    const data = { content: say("fault.slow"), flags: MessageFlags.Ephemeral };
    const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
    try {
      await this.api.answer(interaction, { body });
    } catch {
      return;
    }
    if (!seemsLate) return;
    this.api.clock.distrustDates(interaction.id);
    this.log.warn("The Date headers from DISCORD_API_URL are ahead of Discord's clock, and are ignored from now on");
  }
}
