import type { SlashCommandStringOption, SlashCommandUserOption } from "@discordjs/builders";

export function playerOption(option: SlashCommandUserOption): SlashCommandUserOption {
  return option.setName("player").setDescription("Whose pot").setRequired(true);
}

export function reasonOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return option.setName("reason").setDescription("Why; players do not see it").setMaxLength(200);
}
