import { ButtonBuilder } from "@discordjs/builders";
import { type APIButtonComponentWithCustomId, ComponentType } from "discord.js";
import { type Reply, row } from "../../views/reply.ts";
import type { Request } from "./request.ts";

/** The pressed message as it is, but for the button that was pressed. Its rows must hold only buttons. */
export function withoutPressedButton({ interaction, path }: Request): Reply {
  const rows = (interaction.message?.components ?? []).flatMap((one) => {
    const buttons = (one.type === ComponentType.ActionRow ? one.components : []) as APIButtonComponentWithCustomId[];
    const kept = buttons.filter(({ custom_id: id }) => id !== path.join(":"));
    return kept.length > 0 ? row(...kept.map((button) => new ButtonBuilder(button))) : [];
  });
  return { embed: {}, rows, isOnlyRows: true };
}
