import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { codeOf } from "../host-error.ts";
import type { Reply } from "../views/reply.ts";
import type { Interaction } from "./request.ts";

/** Sends one interaction's answer: at once, or after a deferral. */
export class Responder {
  #deferral: Promise<unknown> | undefined;

  constructor(
    private readonly rest: REST,
    private readonly interaction: Interaction,
  ) {}

  /** Buys time. A command shows a public placeholder meanwhile; a click shows nothing. */
  defer(): void {
    const type = this.#isClick ? Callback.DeferredMessageUpdate : Callback.DeferredChannelMessageWithSource;
    // A deferral that seems to have failed may have landed, so the answer is tried either way.
    this.#deferral = this.#callback(type).catch(() => {});
  }

  async send(reply: Reply): Promise<void> {
    const body = bodyOf(reply);
    if (!this.#deferral) return this.#callback(Callback.ChannelMessageWithSource, body);

    await this.#deferral;
    const { application_id: application, token } = this.interaction;
    const original = Routes.webhookMessage(application, token);
    if (!this.#isClick && !reply.isPrivate) return void (await this.rest.patch(original, { body, auth: false }));
    // A follow-up would fill the placeholder and stay public, so the placeholder has to go first.
    if (!this.#isClick) await this.rest.delete(original, { auth: false }).catch(unlessGone);
    await this.rest.post(Routes.webhook(application, token), { body, auth: false });
  }

  get #isClick(): boolean {
    return this.interaction.type === InteractionType.MessageComponent;
  }

  async #callback(type: Callback, data?: object): Promise<void> {
    const { id, token } = this.interaction;
    await this.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
  }
}

function bodyOf({ embed, rows = [], isPrivate }: Reply): object {
  return {
    embeds: [embed],
    components: rows,
    allowed_mentions: { parse: [] },
    flags: isPrivate ? MessageFlags.Ephemeral : undefined,
  };
}

function unlessGone(error: unknown): void {
  if (codeOf(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
}
