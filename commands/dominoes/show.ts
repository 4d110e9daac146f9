import type { Command } from "../../src/bot/interactions/command.ts";
import { whereIs } from "../../src/bot/messages/courier.ts";
import { tableError, touch } from "../../src/core/dominoes/table.ts";
import { handButtons } from "./hand.ts";
import { showTable } from "./seating.ts";

export const show: Command = {
  name: "show",
  description: "command.domino-table.show",

  async run(request, services) {
    const { guildId, user, deadline } = request;
    const found = await services.tables.find(guildId, user.id);
    if (!found) throw tableError("no-table");
    const change = { deadline, from: whereIs(request) };
    const touched = await services.tables.change(found.ref, change, (table, { now }) => touch(table, user, now));
    return showTable(request, services, touched, "moved");
  },

  buttons: handButtons,
};
