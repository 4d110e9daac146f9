import { PermissionFlagsBits } from "discord.js";
import { type Command, guarded, withSubcommands } from "../../../src/platform/discord/interactions/command.ts";
import { slashCommand } from "../../../src/platform/discord/interactions/definition.ts";
import { clearRating } from "../../dominoes/clear-rating.ts";
import { exportStandings } from "./export.ts";
import { log } from "./log.ts";
import { reset } from "./reset.ts";
import { resetAll } from "./reset-all.ts";
import { set } from "./set.ts";
import { settings } from "./settings.ts";
import { undo } from "./undo.ts";

const data = slashCommand("pots", "command.pots").setDefaultMemberPermissions(PermissionFlagsBits.ModerateMembers);

export const pots: Command = guarded(
  withSubcommands(data, [reset, resetAll, set, undo, clearRating, log, exportStandings, settings]),
  (request, { moderators }) => moderators.require(request),
);
