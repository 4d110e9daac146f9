import type { Command } from "../../src/bot/interactions/command.ts";
import { changePot } from "./change-pot.ts";
import { playerOption, reasonOption } from "./shared.ts";

export const reset: Command = {
  name: "reset",
  description: "command.pots.reset",
  options: [playerOption, reasonOption],
  run: (request, services) => changePot(request, services),
};
