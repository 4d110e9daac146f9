// The `table` option, which names one of someone's tables.

import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import type { StoredTable } from "../../src/features/dominoes/records/tables.ts";
import { tableError } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import type { Listed } from "../../src/features/dominoes/views/list.ts";
import { tableSuggestions } from "../../src/features/dominoes/views/suggestions.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { textOption } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { fitting, MOST_SUGGESTIONS, type Suggestion } from "../../src/platform/views/suggestions.ts";

export const tableOption = textOption("table", "command.domino-table.table").setAutocomplete(true);

export const suggestTables: Subcommand<DominoesContext>["suggest"] = async (request, { tables }) =>
  namedAmong(request, await tables.of(request)).slice(0, MOST_SUGGESTIONS);

export function listed({ user }: Request, tables: StoredTable[]): Listed[] {
  return tables.map(({ ref, table, display }) => ({
    tableId: ref.tableId,
    channelId: display.channelId,
    view: viewOfTable(table, user.id),
  }));
}

/** The one table that was named, or else all of theirs, the most urgent first. */
export async function tablesMeant(
  request: Request,
  { tables }: DominoesContext,
): Promise<[StoredTable, ...StoredTable[]]> {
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
