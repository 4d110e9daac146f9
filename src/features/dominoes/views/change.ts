import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, memberMenu, menu, row } from "../../../platform/views/reply.ts";
import { lines, person } from "../../../platform/views/text.ts";
import { GAMES } from "../rules/match/rules.ts";
import { lineUpOf, lineUpsFor } from "../rules/table/changing.ts";
import { freeSeatsAt, heldInvitees } from "../rules/table/invitations.ts";
import type { Pace } from "../rules/table/pace.ts";
import type { Seating } from "../rules/table/table.ts";
import { tableName } from "./names.ts";
/** The menus with which an opener changes their lobby. Each offers only what can be had. */
export function changeView(say: Say, tableId: string, table: Seating, paces: Pace[]): Reply {
  const games = GAMES.map((game) => ({
    label: say(`table.game.${game}`),
    value: game,
    default: game === table.rules.game,
  }));
  const lineUps = lineUpsFor(table).map((value) => ({
    label: say(`change.players.${value}`),
    value,
    default: value === lineUpOf(table),
  }));
  const speeds = paces.map((value) => ({
    label: say(`change.pace.${value}`),
    value,
    default: (value === "slow") === Boolean(table.isSlow),
  }));
  const [invited, free] = [heldInvitees(table), freeSeatsAt(table)];
  return {
    embed: {
      title: tableName(say, table),
      description: lines(
        say("change.how"),
        invited.length > 0 && say("change.invited", { players: say.list(invited.map(person)) }),
      ),
      color: COLOURS.neutral,
    },
    rows: [
      row(menu(say("change.game"), ["change-game", tableId, table.rematches], games)),
      row(menu(say("change.players"), ["change-players", tableId, table.rematches], lineUps)),
      ...(speeds.length > 1 ? [row(menu(say("change.pace"), ["change-pace", tableId, table.rematches], speeds))] : []),
      ...(free > 0
        ? [
            row(
              memberMenu(
                say(table.rules.partners ? "change.invite.partners" : "change.invite"),
                ["change-invite", tableId, table.rematches],
                free,
              ),
            ),
          ]
        : []),
    ],
    isPrivate: true,
  };
}
