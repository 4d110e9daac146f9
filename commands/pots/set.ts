import { type Subcommand, subcommand, textOption } from "../../src/bot/command.ts";
import { parseSum } from "../../src/core/amount.ts";
import { changePot } from "./change-pot.ts";
import { playerOption, reasonOption } from "./shared.ts";

export const set: Subcommand = {
  definition: subcommand("set", "Set one pot")
    .addUserOption(playerOption)
    .addStringOption(textOption("amount", "The new pot, such as 0, 50 or 1.5k").setRequired(true))
    .addStringOption(reasonOption()),
  run: (request, services) => changePot(request, services, parseSum(request.string("amount") ?? "")),
};
