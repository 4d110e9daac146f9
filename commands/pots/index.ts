import { PermissionFlagsBits } from "discord.js";
import { type Command, guarded, slashCommand, withSubcommands } from "../../src/bot/command.ts";
import { reset } from "./reset.ts";
import { set } from "./set.ts";

const definition = slashCommand("pots", "Moderate this server's pots").setDefaultMemberPermissions(
  PermissionFlagsBits.ModerateMembers,
);

export const pots: Command = guarded(withSubcommands(definition, [reset, set]), (request, { moderators }) =>
  moderators.require(request),
);
