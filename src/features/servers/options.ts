// What every moderator's command asks for.
import { textOption } from "../../platform/discord/interactions/definition.ts";
import type { Request } from "../../platform/discord/interactions/request.ts";
import type { Act } from "./moderation.ts";

export const reasonOption = textOption("reason", "command.pots.reason").setMaxLength(200);

export function actOf(request: Request, reason: string = request.string("reason") ?? ""): Act {
  return { guildId: request.guildId, user: request.user, deadline: request.deadline, reason };
}
