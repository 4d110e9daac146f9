import { type Subcommand, subcommand, TEXT_LIMIT } from "../../src/bot/command.ts";
import { parseSum } from "../../src/core/amount.ts";
import { changePot } from "./change-pot.ts";
import { playerOption, reasonOption } from "./options.ts";

export const set: Subcommand = {
  definition: subcommand("set", "Set one pot")
    .addUserOption(playerOption)
    .addStringOption((option) =>
      option
        .setName("amount")
        .setDescription("The new pot, such as 0, 50 or 1.5k")
        .setRequired(true)
        .setMaxLength(TEXT_LIMIT),
    )
    .addStringOption(reasonOption),
  run: (request, services) => changePot(request, services, parseSum(request.string("amount") ?? "")),
};
