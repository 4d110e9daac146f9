// A lobby's Change button, and the private menus behind it.

import { lendToken } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import type { StoredTable } from "../../src/features/dominoes/records/tables.ts";
import { GAMES } from "../../src/features/dominoes/rules/match/rules.ts";
import type { LobbyChange } from "../../src/features/dominoes/rules/table/changing.ts";
import { checkChanging, LINE_UP_NAMES } from "../../src/features/dominoes/rules/table/changing.ts";
import { PACES } from "../../src/features/dominoes/rules/table/pace.ts";
import { tableError } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import type { TableUpdate } from "../../src/features/dominoes/tables/storage.ts";
import { changeView } from "../../src/features/dominoes/views/change.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { missingToPost } from "../../src/platform/discord/messages/permissions.ts";
import type { Reply } from "../../src/platform/views/reply.ts";

async function showMenus(request: Request, { tables, sender }: DominoesContext, lobby: StoredTable): Promise<Reply> {
  const mayPost = missingToPost(sender.permissions.latest(lobby.display)).length === 0;
  const paces = (await tables.pacesFor(request, lobby)).filter((pace) => mayPost || pace === "live");
  return changeView(request.say, lobby.ref.tableId, viewOfTable(lobby.table), paces);
}

async function showChanged(request: Request, context: DominoesContext, update: TableUpdate): Promise<Reply> {
  lendToken(request, context, update);
  return { ...(await showMenus(request, context, update)), inPlace: true };
}

function changeMenu<Choice extends string>(
  choices: readonly Choice[],
  changeOf: (choice: Choice, request: Request) => LobbyChange,
): ButtonHandler<DominoesContext> {
  return async (request, context, [tableId = "", rematches]) => {
    const choice = choices.find((one) => one === request.picked[0]);
    if (!choice) throw new Refusal({ kind: "unknown-button" });
    const update = await context.tables.do(request, tableId, {
      kind: "change",
      rematches: Number(rematches),
      change: changeOf(choice, request),
    });
    return showChanged(request, context, update);
  };
}

export const changeButtons: Record<string, ButtonHandler<DominoesContext>> = {
  async change(request, context, [tableId = ""]) {
    const ref = { guildId: request.guildId, tableId };
    const record = await context.tables.storage.read(ref);
    if (!record || record.table.isClosed) throw tableError("closed");
    checkChanging(record.table, request.user.id);
    return showMenus(request, context, { ...record, ref });
  },
  "change-game": changeMenu(GAMES, (game) => ({ game })),
  "change-players": changeMenu(LINE_UP_NAMES, (lineUp) => ({ lineUp })),
  "change-pace": changeMenu(PACES, (pace, request) => {
    if (pace === "slow") request.requirePosting();
    return { pace };
  }),
  async "change-invite"(request, context, [tableId = "", rematches]) {
    if (request.pickedPeople.some(({ isBot }) => isBot)) throw tableError("named-bot");
    return showChanged(
      request,
      context,
      await context.tables.invite(request, tableId, Number(rematches), request.pickedPeople),
    );
  },
};
