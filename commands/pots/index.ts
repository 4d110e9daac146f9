import { PermissionFlagsBits } from "discord.js";
import { type Command, guarded, slashCommand, withSubcommands } from "../../src/bot/command.ts";
import { log } from "./log.ts";
import { reset } from "./reset.ts";
import { resetAll } from "./reset-all.ts";
import { set } from "./set.ts";
import { settings } from "./settings.ts";
import { undo } from "./undo.ts";

const definition = slashCommand("pots", "Moderate this server's pots").setDefaultMemberPermissions(
  PermissionFlagsBits.ModerateMembers,
);

export const pots: Command = guarded(
  withSubcommands(definition, [reset, resetAll, set, undo, log, settings]),
  (request, { moderators }) => moderators.require(request),
);
