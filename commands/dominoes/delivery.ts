import { ChannelType } from "discord.js";
import type { Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { tokenOf } from "../../src/bot/messages/sender.ts";
import type { AnswerContents, SentAnswer } from "../../src/bot/messages/tables/shown.ts";
import type { TableUpdate } from "../../src/services/tables/storage.ts";

/** A forum post is a public thread. */
const THREADS: unknown[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function channelOf({ channelId, botPermissions, interaction }: Request): SentAnswer["channel"] {
  const channel = { channelId, permissions: String(botPermissions) };
  return THREADS.includes(interaction.channel?.type) ? { ...channel, isThread: true } : channel;
}

/** Once the request is answered, has the table's other messages brought up to date. */
export function deliverAfterAnswer(
  request: Request,
  { tableDelivery }: Context,
  update: TableUpdate,
  contents: AnswerContents = {},
): void {
  const { interaction, user, age } = request;
  const answer = {
    ...contents,
    userId: user.id,
    channel: channelOf(request),
    token: tokenOf(interaction.application_id, interaction.token, age),
    pressedId: interaction.message?.id,
  };
  tableDelivery.heardFrom(answer.channel);
  request.afterwards(async (sent) => tableDelivery.deliver(update, sent && { ...answer, ...sent }));
}
