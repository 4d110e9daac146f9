import { PermissionFlagsBits } from "discord.js";
import type { DiceContext } from "../../src/features/dice/context.ts";
import type { CommandGroup } from "../../src/platform/discord/interactions/command.ts";
import { serverCommand, slashCommand } from "../../src/platform/discord/interactions/definition.ts";
import { bet } from "./bet.ts";
import { exportStandings } from "./pots/export.ts";
import { log } from "./pots/log.ts";
import { reset } from "./pots/reset.ts";
import { resetAll } from "./pots/reset-all.ts";
import { set } from "./pots/set.ts";
import { settings } from "./pots/settings.ts";
import { undo } from "./pots/undo.ts";
import { quit } from "./quit.ts";
import { round } from "./round.ts";
import { rules } from "./rules.ts";
import { start } from "./start.ts";
import { stats } from "./stats.ts";
import { top } from "./top.ts";
import { verify } from "./verify.ts";
export const diceCommand: CommandGroup<DiceContext> = {
  data: () => slashCommand("dice", "command.dice"),
  subcommands: [start, bet, quit, round, rules, stats, top, verify],
};

export const potsCommand: CommandGroup<DiceContext> = {
  data: () => serverCommand("pots", "command.pots").setDefaultMemberPermissions(PermissionFlagsBits.ModerateMembers),
  subcommands: [reset, resetAll, set, undo, log, exportStandings, settings],
  check: (request, { moderators }) => moderators.require(request),
};
