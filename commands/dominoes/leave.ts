import type { Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { leftView } from "../../src/views/dominoes/notices.ts";
import { closeButtons } from "./close.ts";
import { deliverAfterAnswer } from "./delivery.ts";

export const leave: Subcommand = {
  data: subcommand("leave", "command.domino-table.leave"),

  async run(request, context) {
    const left = await context.tables.leave(request);
    deliverAfterAnswer(request, context, left);
    return leftView(await request.sayAloud(), request.user, left.table, left.isClosed);
  },

  buttons: closeButtons,
};
