import { textOption, userOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { Moderation } from "../../src/services/moderation.ts";

export const playerOption = userOption("player", "command.pots.player", { required: true });
export const reasonOption = textOption("reason", "command.pots.reason", { max_length: 200 });

export function actOf(request: Request): Moderation {
  return {
    guildId: request.guildId,
    deadline: request.deadline,
    moderator: request.user,
    reason: request.string("reason") ?? "",
  };
}
