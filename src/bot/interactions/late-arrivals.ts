import { InteractionResponseType, InteractionType, MessageFlags, Routes } from "discord.js";
import type { Logger } from "../../runtime/logger.ts";
import { Deadline } from "../../store/deadline.ts";
import type { DiscordApi } from "../messages/api.ts";
import { type Interaction, Request } from "./request.ts";

const LOG_EVERY_MS = 1000;
const CHECK_EVERY_MS = 5000;

/** Interactions that came after their 3 seconds, as after a resume. They are never played. */
export class LateArrivals {
  #unlogged = 0;
  #checkedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly api: DiscordApi,
    private readonly log: Logger,
  ) {}

  drop(interaction: Interaction, ageMs: number): void {
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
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
    if (performance.now() - this.#checkedAt > CHECK_EVERY_MS) void this.#checkClock(interaction);
  }

  /** A proxy's wrong dates would make every command look late for good. Discord takes a refusal only if this one is not. */
  async #checkClock(interaction: Interaction): Promise<void> {
    this.#checkedAt = performance.now();
    const { say } = new Request(interaction, new Deadline());
    const data = { content: say("fault.slow"), flags: MessageFlags.Ephemeral };
    const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
    try {
      await this.api.post(Routes.interactionCallback(interaction.id, interaction.token), { body, withinMs: 0 });
    } catch {
      return;
    }
    this.api.clock.distrustDates();
    this.log.warn("The Date headers from DISCORD_API_URL are ahead of Discord's clock, and are ignored from now on");
  }
}
