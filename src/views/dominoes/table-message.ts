// The message that everyone sees. A phone shows its foot, so what matters most comes last.

import type { APIEmbedField } from "discord.js";
import { handSize, ruleSetOf } from "../../core/dominoes/match/rules.ts";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import { viewOf } from "../../core/dominoes/match/seat-view.ts";
import { TILES } from "../../core/dominoes/match/tile.ts";
import type { Table } from "../../core/dominoes/table.ts";
import type { Person } from "../../core/person.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, field } from "../reply.ts";
import { lines, person } from "../text.ts";
import { handButton, rematchButton, tableRows } from "./buttons.ts";
import { layoutPicture } from "./layout-picture.ts";
import { lobbyView } from "./lobby.ts";
import {
  endsField,
  isResultFresh,
  lastHandField,
  movesField,
  scoresField,
  tilesLeftField,
  winnerField,
} from "./match-fields.ts";
import { seatName, tableName, termsLine } from "./names.ts";
import { ratingsField } from "./ratings.ts";
import { sealText, secretField, verifyButton } from "./verify.ts";

export function tableView(say: Say, tableId: string, table: Table): Reply {
  if (!table.match) return lobbyView(say, tableId, table);
  const view = viewOf(table.match, null);
  return view.winner === null
    ? playView(say, tableId, table, view)
    : resultView(say, tableId, table, view, view.winner);
}

/** For another channel than the table's own. */
export function tableCopyView(say: Say, tableId: string, table: Table, homeChannelId: string): Reply {
  const reply = tableView(say, tableId, table);
  const description = lines(reply.embed.description, say("table.copy", { channel: `<#${homeChannelId}>` }));
  return { ...reply, embed: { ...reply.embed, description } };
}

/** A finished match, with no table behind it any more. */
export function closedResultView(say: Say, tableId: string, table: Table, closer: Person): Reply {
  const reply = tableView(say, tableId, table);
  const description = lines(reply.embed.description, say("table.closed.result", { player: person(closer) }));
  return { ...reply, embed: { ...reply.embed, description }, rows: [] };
}

function playView(say: Say, tableId: string, table: Table, view: SeatView): Reply {
  const isFresh = isResultFresh(view);
  const result = lastHandField(say, table, view);
  const standing = [scoresField(say, table, view), ...movesField(say, table, view)];
  return {
    embed: {
      title: say("table.title.hand", { table: tableName(say, table), hand: view.hand }),
      ...sealText(say, table),
      color: COLOURS.win,
      fields: [
        ...tilesLeftField(say, table, view),
        ...(isFresh ? [...standing.toReversed(), ...result] : [...result, ...standing]),
        endsField(say, view),
        ...boneyardField(say, view),
        field(say("table.turn"), seatName(say, table, view.turn)),
      ],
      footer: { text: termsLine(say, table, table.seats.includes("computer")) },
    },
    picture: { ...layoutPicture(say, view), isAbove: isFresh },
    rows: tableRows(say, tableId, table, handButton(say, tableId)),
  };
}

function resultView(say: Say, tableId: string, table: Table, view: SeatView, winner: number): Reply {
  return {
    embed: {
      title: say("table.title.won", { table: tableName(say, table) }),
      ...sealText(say, table),
      color: COLOURS.triple,
      fields: [
        ...secretField(say, table),
        ...movesField(say, table, view),
        ...tilesLeftField(say, table, view),
        ...lastHandField(say, table, view),
        ...ratingsField(say, table),
        scoresField(say, table, view),
        winnerField(say, table, winner),
      ],
      footer: { text: termsLine(say, table, table.seats.includes("computer")) },
    },
    picture: { ...layoutPicture(say, view), isAbove: true },
    rows: tableRows(say, tableId, table, rematchButton(say, tableId), ...verifyButton(say, tableId, table)),
  };
}

function boneyardField(say: Say, { rules, boneyardSize }: SeatView): APIEmbedField[] {
  const isAllDealt = rules.seats * handSize(rules) === TILES.length;
  if (isAllDealt) return [];
  const size = say(ruleSetOf(rules).draws ? "table.boneyard.size" : "table.boneyard.unused", { tiles: boneyardSize });
  return [field(say("table.boneyard"), size)];
}
