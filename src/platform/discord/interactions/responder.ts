import {
  type APIApplicationCommandOptionChoice,
  type APIMessage,
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Painter } from "../../pictures/painter.ts";
import { codeOf, messageOf } from "../../runtime/host-error.ts";
import { NO_REPLY, type Reply, refusalView } from "../../views/reply.ts";
import type { DiscordApi } from "../api/api.ts";
import { LATE_PICTURE_MS, type Payload, payloadOf } from "../messages/payload.ts";
import type { Request, Sent } from "./request.ts";
import { ANSWER_WITHIN_MS } from "./request.ts";

/** A picture that is not ready this long after arrival would cost the answer its 3 seconds. */
const PICTURE_BY_MS = 2000;

interface Deferral {
  isPrivate: boolean;
  /** Gives the error code if the deferral failed. */
  failure: Promise<unknown>;
}

function sentAs(isPrivate: boolean | undefined, id: string): Sent {
  return isPrivate ? { privateId: id } : { publicId: id };
}

/** Sends one interaction's answer: at once, or after a deferral. */
export class Responder {
  /** What has reached Discord, even if a follow-up then failed. */
  sent: Sent | undefined;
  #deferral: Deferral | undefined;

  constructor(
    private readonly api: DiscordApi,
    private readonly painter: Painter,
    private readonly request: Request,
  ) {}

  /** Buys time. A command or a form shows a placeholder meanwhile; a click shows nothing. */
  defer(): void {
    const { isClick, defersInPrivate: isPrivate } = this.request;
    const sent = isClick
      ? this.#callback(Callback.DeferredMessageUpdate)
      : this.#callback(Callback.DeferredChannelMessageWithSource, {
          flags: isPrivate ? MessageFlags.Ephemeral : undefined,
        });
    // A deferral that seems to have failed may have landed, so the answer is tried either way.
    this.#deferral = { isPrivate, failure: sent.catch(codeOf) };
  }

  /** Whether the deferral found the interaction already answered. */
  async wasBeaten(): Promise<boolean> {
    return (await this.#deferral?.failure) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
  }

  suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    return this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  async send(reply: Reply): Promise<void> {
    if (reply === NO_REPLY) return this.#deferral ? undefined : this.#callback(Callback.DeferredMessageUpdate);
    // A form can only be the first answer, so after a deferral the member must press again.
    if (reply.form && this.#deferral) return this.send(refusalView(this.request.say("fault.slow")));
    if (reply.form) return this.#callback(Callback.Modal, reply.form);
    const isEdit = this.request.isClick && reply.inPlace === true;
    const id = await this.#counted(
      this.#deferral ? this.#sendLate(reply, isEdit, this.#deferral) : this.#sendNow(reply, isEdit),
    );
    this.sent = sentAs(isEdit ? this.request.isOnPrivateMessage : reply.isPrivate, id);
    if (reply.followUp)
      Object.assign(this.sent, sentAs(reply.followUp.isPrivate, await this.#followUp(reply.followUp)));
  }

  /** Only a reply counts for or against its channel. Suggestions and deferrals show nobody a result. */
  async #counted(sending: Promise<string>): Promise<string> {
    const [{ heldChannels }, { channelId }] = [this.api, this.request];
    try {
      const id = await sending;
      heldChannels.answerLanded(channelId);
      return id;
    } catch (error) {
      // Another copy of the bot has answered, so the channel is not at fault.
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)
        heldChannels.answerLost(channelId, messageOf(error));
      throw error;
    }
  }

  async #sendNow(reply: Reply, isEdit: boolean): Promise<string> {
    const { body, files } = await this.#payload(reply, isEdit, PICTURE_BY_MS - this.request.age);
    await this.#callback(isEdit ? Callback.UpdateMessage : Callback.ChannelMessageWithSource, body, files);
    return "@original";
  }

  async #sendLate(reply: Reply, isEdit: boolean, { isPrivate, failure }: Deferral): Promise<string> {
    await failure;
    const { isClick, interaction } = this.request;
    const original = Routes.webhookMessage(interaction.application_id, interaction.token);
    // Filling the placeholder is an edit, and an edit pings nobody.
    if (isClick ? isEdit : isPrivate === (reply.isPrivate ?? false) && !reply.pings?.length) {
      await this.api.patch(original, await this.#payload(reply, true, LATE_PICTURE_MS));
      return "@original";
    }
    if (!isClick) await this.#retirePlaceholder(original);
    return this.#followUp(reply);
  }

  /** Delete or fill the placeholder first, or a follow-up would replace it and take on its visibility. */
  async #retirePlaceholder(route: `/${string}`): Promise<void> {
    try {
      await this.api.delete(route);
    } catch (error) {
      if (codeOf(error) === RESTJSONErrorCodes.UnknownMessage) return;
      await this.api.patch(route, { body: { content: this.request.say("answered-separately") } });
    }
  }

  async #followUp(reply: Reply): Promise<string> {
    const { application_id: application, token } = this.request.interaction;
    const payload = await this.#payload(reply, false, LATE_PICTURE_MS);
    this.request.token.followUpsLeft -= 1;
    return ((await this.api.post(Routes.webhook(application, token), payload)) as APIMessage).id;
  }

  async #payload(reply: Reply, isEdit: boolean, withinMs: number): Promise<Payload> {
    const { body, files } = await payloadOf(
      reply,
      this.request.botPermissions,
      this.painter,
      this.request.place.id ?? this.request.user.id,
      withinMs,
    );
    return { body: reply.isPrivate && !isEdit ? { ...body, flags: MessageFlags.Ephemeral } : body, files };
  }

  #callback(type: Callback, data?: object, files?: Payload["files"]): Promise<void> {
    const { interaction, age } = this.request;
    return this.api.answer(interaction, { body: { type, data }, files, withinMs: ANSWER_WITHIN_MS - age });
  }
}
