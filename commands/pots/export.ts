import { PermissionFlagsBits } from "discord.js";
import type { Command } from "../../src/bot/interactions/command.ts";
import { mayDo } from "../../src/bot/messages/permissions.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { exportView } from "../../src/views/pots/export.ts";

export const exportStandings: Command = {
  name: "export",
  description: "command.pots.export",
  async run(request, { standings }) {
    if (!mayDo(request.botPermissions, PermissionFlagsBits.AttachFiles)) throw new Refusal({ kind: "cannot-attach" });
    request.takeTime({ inPrivate: true });
    const rows = await standings.inFull(request.guildId);
    return exportView(request.say, rows, request.interaction.attachment_size_limit);
  },
};
