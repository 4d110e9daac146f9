import type { AnswerContents } from "../../src/features/dominoes/messages/shown.ts";
import type { TableUpdate } from "../../src/features/dominoes/tables/storage.ts";
import type { Context } from "../../src/platform/discord/interactions/command.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";

/** Once the request is answered, has the table's other messages brought up to date. */
export function deliverAfterAnswer(
  request: Request,
  { tableDelivery, sender }: Context,
  update: TableUpdate,
  contents: AnswerContents = {},
): void {
  const { interaction, user } = request;
  const answer = {
    ...contents,
    userId: user.id,
    say: request.say,
    channel: request.channel,
    token: request.token,
    pressedId: interaction.message?.id,
  };
  // At once, so that a slow answer cannot bring older permissions back.
  sender.permissions.note(answer.channel);
  request.afterwards(async (sent) => tableDelivery.deliver(update, sent && { ...answer, ...sent }));
}
