import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { changePot } from "./change-pot.ts";
import { playerOption, reasonOption } from "./shared.ts";

export const reset: Subcommand = {
  definition: subcommand("reset", "Put one pot back to the starting pot")
    .addUserOption(playerOption)
    .addStringOption(reasonOption()),
  run: (request, services) => changePot(request, services),
};
