import { answerWithHand, nextTable } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import type { StoredTable } from "../../src/features/dominoes/records/tables.ts";
import { tableError, waitsFor } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { listView } from "../../src/features/dominoes/views/list.ts";
import { tableCopyView } from "../../src/features/dominoes/views/table-message.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { canSee } from "../../src/platform/discord/interactions/sight.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { listed } from "./own-tables.ts";

async function page(request: Request, { tables, client, alsoListed }: DominoesContext, number: number): Promise<Reply> {
  const { say, user } = request;
  request.takeTime({ inPrivate: true });
  const waits = ({ table }: StoredTable): number => Number(waitsFor(table, user.id));
  const own = (await tables.of(request)).sort((one, other) => waits(other) - waits(one));
  const open = (await tables.openTo(request)).filter(({ display }) => canSee(client, request, display.channelId));
  const more = await Promise.all(alsoListed.map((entriesFor) => entriesFor(request)));
  return listView(say, user.id, listed(request, own), listed(request, open), number, more.flat());
}

/** In a new message: the one that was pressed may be another table's hand, which is still kept current. */
async function openTable(request: Request, context: DominoesContext, meant: StoredTable): Promise<Reply> {
  const { ref, table, display } = meant;
  if (!table.match)
    return { ...tableCopyView(request.say, ref.tableId, viewOfTable(table), display.channelId), isPrivate: true };
  const update = await context.tables.do(request, ref.tableId, { kind: "look" });
  return answerWithHand(request, context, update, { inPlace: false });
}

export const list: Subcommand<DominoesContext> = {
  data: subcommand("list", "command.domino-table.list"),
  run: (request, context) => page(request, context, 1),

  buttons: {
    "my-tables": (request, context) => page(request, context, 1),
    "table-list": repeatable(async (request, context, [number]) => ({
      ...(await page(request, context, Number(number))),
      inPlace: true,
    })),

    async "open-table"(request, context, [tableId]) {
      const meant = (await context.tables.of(request)).find(({ ref }) => ref.tableId === tableId);
      if (!meant) throw tableError("not-seated");
      return openTable(request, context, meant);
    },

    "next-table": async (request, context, [tableId = ""]) => {
      const next = await nextTable(request, context, tableId);
      return next ? openTable(request, context, next) : page(request, context, 1);
    },
  },
};
