import { InteractionResponseType as Callback, MessageFlags, type REST, Routes } from "discord.js";
import type { Reply } from "../views/reply.ts";
import type { Interaction } from "./request.ts";

/** Sends one interaction's answer. */
export class Responder {
  constructor(
    private readonly rest: REST,
    private readonly interaction: Interaction,
  ) {}

  async send({ embed, rows = [], isPrivate }: Reply): Promise<void> {
    const data = {
      embeds: [embed],
      components: rows,
      allowed_mentions: { parse: [] },
      flags: isPrivate ? MessageFlags.Ephemeral : undefined,
    };
    const { id, token } = this.interaction;
    const body = { type: Callback.ChannelMessageWithSource, data };
    await this.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
  }
}
