import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { tableError, touch } from "../../src/core/table.ts";
import { whereIs } from "../../src/tables/courier.ts";
import { handButtons } from "./hand.ts";
import { showTable } from "./seating.ts";

export const show: Subcommand = {
  definition: subcommand("show", "Bring your table back into view, and see your hand"),

  async run(request, services) {
    const { guildId, user, ticket } = request;
    const found = await services.tables.find(guildId, user.id);
    if (!found) throw tableError("no-table");
    const change = { ticket, from: whereIs(request) };
    const touched = await services.tables.change(found.ref, change, (table, { now }) => touch(table, user, now));
    return showTable(request, services, touched, "moved");
  },

  buttons: handButtons,
};
