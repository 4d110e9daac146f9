import type { Command } from "../../src/bot/interactions/command.ts";
import { booleanOption, choiceOption, integerOption } from "../../src/bot/interactions/definition.ts";
import { whereIs } from "../../src/bot/messages/courier.ts";
import { LEVELS } from "../../src/core/dominoes/computer/computer.ts";
import { GAMES } from "../../src/core/dominoes/match/rules.ts";
import { checkSeating, openTable } from "../../src/core/dominoes/table.ts";
import { seatingButtons, showTable } from "./seating.ts";

export const open: Command = {
  name: "open",
  description: "command.domino-table.open",
  options: [
    choiceOption("game", "command.domino-table.open.game", GAMES),
    integerOption("seats", "command.domino-table.open.seats", { min_value: 2, max_value: 4 }),
    integerOption("computers", "command.domino-table.open.computers", { min_value: 0, max_value: 4 }),
    booleanOption("partners", "command.domino-table.open.partners"),
    choiceOption("level", "command.domino-table.open.level", LEVELS),
  ],

  async run(request, services) {
    const { guildId, user, deadline } = request;
    const partners = request.isTrue("partners");
    const rules = {
      game: request.choice("game", GAMES) ?? "draw",
      seats: request.integer("seats") ?? (partners ? 4 : 2),
      partners,
    };
    const [computers, level] = [request.integer("computers") ?? 0, request.choice("level", LEVELS) ?? "normal"];
    checkSeating(rules, computers);

    const change = { deadline, newcomerId: user.id, from: whereIs(request) };
    const opened = await services.tables.open(guildId, change, (moment) =>
      openTable(user, rules, computers, level, moment),
    );
    return showTable(request, services, opened, "moved");
  },

  buttons: seatingButtons,
};
