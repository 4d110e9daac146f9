// The `table` option, which names one of someone's tables.

import type { Context, Subcommand } from "../../src/bot/interactions/command.ts";
import { textOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { tableError } from "../../src/core/dominoes/table.ts";
import { viewOfTable } from "../../src/core/dominoes/table-view.ts";
import { foldTyped } from "../../src/core/typed.ts";
import type { StoredTable } from "../../src/services/tables/storage.ts";
import type { Listed } from "../../src/views/dominoes/list.ts";
import { tableSuggestions } from "../../src/views/dominoes/suggestions.ts";
import type { Suggestion } from "../../src/views/reply.ts";

const MOST_SUGGESTIONS = 25;

export const tableOption = textOption("table", "command.domino-table.table").setAutocomplete(true);

export const suggestTables: Subcommand["suggest"] = async (request, { tables }) =>
  fitting(request, await tables.of(request)).slice(0, MOST_SUGGESTIONS);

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
  const [named, another] = fitting(request, [first, ...others]);
  const meant = [first, ...others].find(({ ref }) => ref.tableId === named?.value);
  if (!meant || another) throw tableError("which-table");
  return [meant];
}

/** A table is named by its suggestion's value, or by any words of its suggestion, such as a rival's name. */
function fitting(request: Request, own: StoredTable[]): Suggestion[] {
  const folded = (text: string): string => foldTyped(text).toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const typed = folded(request.string("table") ?? "");
  return tableSuggestions(request.say, request.user.id, listed(request, own)).filter(
    ({ name, value }) => value === typed || typed.split(" ").every((word) => folded(name).includes(word)),
  );
}
