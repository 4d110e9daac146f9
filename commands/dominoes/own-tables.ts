// The `table` option, which names one of someone's tables.

import type { Context, Subcommand } from "../../src/bot/interactions/command.ts";
import { textOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { tableError } from "../../src/core/dominoes/table.ts";
import { viewOfTable } from "../../src/core/dominoes/table-view.ts";
import type { StoredTable } from "../../src/services/tables/storage.ts";
import type { Listed } from "../../src/views/dominoes/list.ts";
import { tableSuggestions } from "../../src/views/dominoes/suggestions.ts";
import { fitting, MOST_SUGGESTIONS, type Suggestion } from "../../src/views/suggestions.ts";

export const tableOption = textOption("table", "command.domino-table.table").setAutocomplete(true);

export const suggestTables: Subcommand["suggest"] = async (request, { tables }) =>
  namedAmong(request, await tables.of(request)).slice(0, MOST_SUGGESTIONS);

export function listed({ user }: Request, tables: StoredTable[]): Listed[] {
  return tables.map(({ ref, table, display }) => ({
    tableId: ref.tableId,
    channelId: display.channelId,
    view: viewOfTable(table, user.id),
  }));
}

/** The one table that was named, or else all of theirs, the most urgent first. */
export async function tablesMeant(request: Request, { tables }: Context): Promise<[StoredTable, ...StoredTable[]]> {
  const [first, ...others] = await tables.of(request);
  if (!first) throw tableError("no-table");
  if (!request.string("table")) return [first, ...others];
  const [named, another] = namedAmong(request, [first, ...others]);
  const meant = [first, ...others].find(({ ref }) => ref.tableId === named?.value);
  if (!meant || another) throw tableError("which-table");
  return [meant];
}

function namedAmong(request: Request, own: StoredTable[]): Suggestion[] {
  return fitting(request.string("table"), tableSuggestions(request.say, request.user.id, listed(request, own)));
}
