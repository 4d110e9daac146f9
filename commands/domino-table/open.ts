import { choiceOption, type Subcommand, subcommand } from "../../src/bot/command.ts";
import { LEVELS } from "../../src/core/computer/computer.ts";
import { GAMES } from "../../src/core/match/rules.ts";
import { checkSeating, openTable } from "../../src/core/table.ts";
import { whereIs } from "../../src/tables/courier.ts";
import { seatingButtons, showTable } from "./seating.ts";

export const open: Subcommand = {
  definition: subcommand("open", "Open a table")
    .addStringOption(choiceOption("game", "Which game (draw if left out)", GAMES))
    .addIntegerOption((option) =>
      option
        .setName("seats")
        .setDescription("How many play (2 if left out, or 4 with partners)")
        .setMinValue(2)
        .setMaxValue(4),
    )
    .addIntegerOption((option) =>
      option
        .setName("computers")
        .setDescription("How many seats the computer takes (0 if left out)")
        .setMinValue(0)
        .setMaxValue(4),
    )
    .addBooleanOption((option) => option.setName("partners").setDescription("Two against two, sitting opposite"))
    .addStringOption(choiceOption("level", "How well the computer plays (normal if left out)", LEVELS)),

  async run(request, services) {
    const { guildId, user, ticket } = request;
    const partners = request.isTrue("partners");
    const rules = {
      game: request.choice("game", GAMES) ?? "draw",
      seats: request.integer("seats") ?? (partners ? 4 : 2),
      partners,
    };
    const [computers, level] = [request.integer("computers") ?? 0, request.choice("level", LEVELS) ?? "normal"];
    checkSeating(rules, computers);

    const change = { ticket, newcomerId: user.id, from: whereIs(request) };
    const opened = await services.tables.open(guildId, change, (moment) =>
      openTable(user, rules, computers, level, moment),
    );
    return showTable(request, services, opened, "moved");
  },

  buttons: seatingButtons,
};
