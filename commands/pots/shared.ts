import type { SlashCommandStringOption, SlashCommandUserOption } from "@discordjs/builders";
import { textOption } from "../../src/bot/command.ts";
import type { Request } from "../../src/bot/request.ts";
import type { Moderation } from "../../src/store/moderation.ts";

export function playerOption(option: SlashCommandUserOption): SlashCommandUserOption {
  return option.setName("player").setDescription("Whose pot").setRequired(true);
}

export function reasonOption(): SlashCommandStringOption {
  return textOption("reason", "Why; only moderators see it, in the log").setMaxLength(200);
}

export function actOf(request: Request): Moderation {
  return {
    guildId: request.guildId,
    ticket: request.ticket,
    moderator: request.user,
    reason: request.string("reason") ?? "",
  };
}
