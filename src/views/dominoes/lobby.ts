import { ButtonStyle } from "discord.js";
import type { Rules } from "../../core/dominoes/match/rules.ts";
import { sideOf } from "../../core/dominoes/match/rules.ts";
import type { Seat } from "../../core/dominoes/table.ts";
import { isPerson, isUnfilled } from "../../core/dominoes/table.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply } from "../reply.ts";
import { button, COLOURS, wideField } from "../reply.ts";
import { lines, person, plain } from "../text.ts";
import { tableRows } from "./buttons.ts";
import type { Seating } from "./names.ts";
import { tableName, termsLine } from "./names.ts";

/** A table that is waiting for its seats to fill. */
export function lobbyView(say: Say, tableId: string, table: Seating): Reply {
  const { seats } = table;
  const name = tableName(say, table);
  const asker = seats[table.openerSeat ?? -1];
  const isRematch = table.rematches > 0;
  return {
    embed: {
      title: isRematch ? say("lobby.title.rematch", { table: name }) : name,
      description: lines(
        isRematch && isPerson(asker) && say("lobby.wants-rematch", { name: plain(asker.name) }),
        say("lobby.waiting", { players: seats.filter(isUnfilled).length }),
      ),
      color: COLOURS.neutral,
      fields: [wideField(say("lobby.seats"), lines(...seats.map((seat, at) => seatLine(say, table.rules, seat, at))))],
      footer: { text: termsLine(say, table, seats.includes("computer") || seats.includes(null)) },
    },
    rows: tableRows(
      say,
      tableId,
      table,
      button(say("button.join"), ["join", tableId], ButtonStyle.Success),
      button(say("button.start-with-computers"), ["fill", tableId]),
    ),
  };
}

function seatLine(say: Say, rules: Rules, seat: Seat, at: number): string {
  const values = { seat: at + 1, side: sideOf(rules, at) + 1, occupant: occupantOf(say, seat) };
  return rules.partners ? say("lobby.seat.partners", values) : say("lobby.seat", values);
}

function occupantOf(say: Say, seat: Seat): string {
  if (seat === null) return say("lobby.seat.free");
  if (seat === "computer") return say("table.computer");
  return seat.isReady ? person(seat) : say("lobby.seat.kept", { player: person(seat) });
}
