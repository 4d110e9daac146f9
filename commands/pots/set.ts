import type { Command } from "../../src/bot/interactions/command.ts";
import { textOption } from "../../src/bot/interactions/definition.ts";
import { parseSum } from "../../src/core/pots/amount.ts";
import { changePot } from "./change-pot.ts";
import { playerOption, reasonOption } from "./shared.ts";

export const set: Command = {
  name: "set",
  description: "command.pots.set",
  options: [playerOption, textOption("amount", "command.pots.set.amount", { required: true }), reasonOption],
  run: (request, services) => changePot(request, services, parseSum(request.string("amount") ?? "")),
};
