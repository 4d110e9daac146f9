import { InteractionResponseType, InteractionType, MessageFlags } from "discord.js";
import { speaking } from "../../languages/index.ts";
import type { PlainKey } from "../../languages/messages.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { DiscordApi } from "../api/api.ts";
import { ANSWER_WITHIN_MS, type Interaction } from "./request.ts";

const LOG_EVERY_MS = 1000;
const REFUSE_LATE_EVERY_MS = 1000;

/** Drops a command whose answer could not be shown: it came too late, or answers are not reaching its channel. */
export class Doorkeeper {
  #unlogged = 0;
  #refusedLateAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly api: DiscordApi,
    private readonly log: Logger,
  ) {}

  admits(interaction: Interaction, ageMs: number): boolean {
    const [{ outage, heldChannels }, isLate] = [this.api, ageMs > ANSWER_WITHIN_MS];
    const channelId = interaction.channel?.id ?? "";
    if (!isLate && !outage.cause && !heldChannels.has(channelId)) return true;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return false;
    if (isLate) this.#logLate(ageMs);
    if (outage.cause) return false;
    if (!isLate) void this.#refuse(interaction, "fault.held", () => heldChannels.answerLanded(channelId));
    else if (performance.now() - this.#refusedLateAt > REFUSE_LATE_EVERY_MS) {
      this.#refusedLateAt = performance.now();
      void this.#refuse(interaction, "fault.slow", () => this.#distrustDates(interaction));
    }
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

  /** A refusal that Discord takes ends its channel's hold, or shows that a command which seemed late was not. */
  #refuse(interaction: Interaction, why: PlainKey, onLanding: () => void): Promise<void> {
    const say = speaking(interaction.locale);
    const data = { content: say(why), flags: MessageFlags.Ephemeral };
    const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
    return this.api.answer(interaction, { body }).then(onLanding, () => {});
  }

  #distrustDates({ id }: Interaction): void {
    this.api.clock.distrustDates(id);
    this.log.warn("The Date headers from DISCORD_API_URL are ahead of Discord's clock, and are ignored from now on");
  }
}
