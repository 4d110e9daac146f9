import { textOption, userOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { Person } from "../../src/core/person.ts";
import { Refusal } from "../../src/core/refusal.ts";
import type { Act } from "../../src/services/moderation.ts";

export const playerOption = userOption("player", "command.pots.player").setRequired(true);
export const reasonOption = textOption("reason", "command.pots.reason").setMaxLength(200);

export function actOf(request: Request, reason: string = request.string("reason") ?? ""): Act {
  return { guildId: request.guildId, user: request.user, deadline: request.deadline, reason };
}

/** Whom the `player` option names. */
export function targetOf(request: Request): Person {
  const chosen = request.person("player");
  if (!chosen || chosen.isBot) throw new Refusal({ kind: "bot-has-no-pot" });
  return { id: chosen.id, name: chosen.name };
}
