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
  /** Gives the error code if the deferral failed. */
  #deferral: Promise<unknown> | undefined;

  constructor(
    private readonly rest: REST,
    private readonly interaction: Interaction,
  ) {}

  /** Buys time. A command shows a public placeholder meanwhile; a click shows nothing. */
  defer(): void {
    const type = this.#isClick ? Callback.DeferredMessageUpdate : Callback.DeferredChannelMessageWithSource;
    // A deferral that seems to have failed may have landed, so the answer is tried either way.
    this.#deferral = this.#callback(type).catch(codeOf);
  }

  /** Whether the deferral found the interaction already answered. */
  async wasBeaten(): Promise<boolean> {
    return (await this.#deferral) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
  }

  async send(reply: Reply): Promise<void> {
    const body = bodyOf(reply);
    if (!this.#deferral) return this.#callback(Callback.ChannelMessageWithSource, body);

    await this.#deferral;
    const { application_id: application, token } = this.interaction;
    const original = Routes.webhookMessage(application, token);
    if (!this.#isClick && !reply.isPrivate) return void (await this.rest.patch(original, { body, auth: false }));
    if (!this.#isClick) await this.#retirePlaceholder(original);
    await this.rest.post(Routes.webhook(application, token), { body, auth: false });
  }

  /** A follow-up would fill the placeholder and stay public, so it has to go first, or at least be filled. */
  async #retirePlaceholder(route: `/${string}`): Promise<void> {
    try {
      await this.rest.delete(route, { auth: false });
    } catch (error) {
      if (codeOf(error) === RESTJSONErrorCodes.UnknownMessage) return;
      await this.rest.patch(route, { body: { content: "Answered in private." }, auth: false });
    }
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
