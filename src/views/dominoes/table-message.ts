import { type APIEmbedField, ButtonStyle } from "discord.js";
import { sideOf, targetOf } from "../../core/dominoes/match/rules.ts";
import { type View, viewOf } from "../../core/dominoes/match/view.ts";
import { idleDeadline, isFinished, isPerson, isUnfilled, type Table } from "../../core/dominoes/table.ts";
import type { Person } from "../../core/person.ts";
import { type Button, button, COLOURS, field, type Reply, type Row, row, wideField } from "../reply.ts";
import { lines, person, plain, plural } from "../text.ts";
import { layoutPicture } from "./layout-picture.ts";
import {
  endsField,
  GAME_NAMES,
  lastHandField,
  movesField,
  type Seating,
  scoreLines,
  seatName,
  sideName,
} from "./match-text.ts";

function titleOf({ rules }: Seating): string {
  return `${GAME_NAMES[rules.game]} dominoes${rules.partners ? " with partners" : ""}`;
}

function termsOf({ rules, level }: Seating, showsLevel: boolean): string {
  return `First to ${targetOf(rules.game)}${showsLevel ? ` · Computer: ${level}` : ""} · No stakes`;
}

function handButton(tableId: string): Button {
  return button("My hand", ["hand", tableId], ButtonStyle.Primary);
}

export function rematchButton(tableId: string): Button {
  return button("Rematch", ["rematch", tableId], ButtonStyle.Success);
}

/** On a row of its own, away from the buttons that players press. */
function closeRow(tableId: string, { rematches }: Seating): Row {
  return row(button("Close table", ["close-table", tableId, rematches]));
}

export function tableView(tableId: string, table: Table): Reply {
  return table.match ? matchView(tableId, table, viewOf(table.match, null)) : lobbyView(tableId, table);
}

function lobbyView(tableId: string, table: Seating): Reply {
  const { seats, rules } = table;
  const list = seats.map((seat, at) => {
    const side = rules.partners ? ` (side ${sideOf(rules, at) + 1})` : "";
    return `Seat ${at + 1}${side}: ${isPerson(seat) ? `${seat.isReady ? "" : "*kept for* "}${person(seat)}` : seat ? "Computer" : "*free*"}`;
  });
  const asker = seats[table.openerSeat ?? -1];
  const isRematch = table.rematches > 0;
  return {
    embed: {
      title: `${titleOf(table)}${isRematch ? ": rematch" : ""}`,
      description: lines(
        isRematch && isPerson(asker) && `${plain(asker.name)} wants a rematch.`,
        `Waiting for ${plural(seats.filter(isUnfilled).length, "more player")} to press **Join**. Play begins when the seats are full.`,
      ),
      color: COLOURS.neutral,
      fields: [wideField("Seats", list.join("\n"))],
      footer: { text: termsOf(table, seats.includes("computer") || seats.includes(null)) },
    },
    rows: [
      row(button("Join", ["join", tableId], ButtonStyle.Success), button("Start with computers", ["fill", tableId])),
      closeRow(tableId, table),
    ],
  };
}

function matchFields(table: Seating, view: View): APIEmbedField[] {
  const { winner, rules } = view;
  const lastHand = lastHandField(table, view, true);
  const scoresAndMoves = [wideField("Scores", scoreLines(table, view)), ...movesField(table, view)];
  if (winner !== null) return [wideField("Winner", `${sideName(table, winner)} 🏆`), ...scoresAndMoves, ...lastHand];
  const boneyard = `${plural(view.boneyardSize, "tile")}${rules.game === "block" ? ", not in play" : ""}`;
  return [
    ...lastHand,
    ...scoresAndMoves,
    endsField(view),
    ...(rules.partners ? [] : [field("Boneyard", boneyard)]),
    field("Turn", seatName(table, view.turn)),
  ];
}

function matchView(tableId: string, table: Seating, view: View): Reply {
  const { winner } = view;
  return {
    embed: {
      title: `${titleOf(table)}: ${winner === null ? `hand ${view.hand}` : "the match is won"}`,
      color: winner === null ? COLOURS.win : COLOURS.triple,
      fields: matchFields(table, view),
      footer: { text: termsOf(table, table.seats.includes("computer")) },
    },
    picture: layoutPicture(view),
    rows: [row(winner === null ? handButton(tableId) : rematchButton(tableId)), closeRow(tableId, table)],
  };
}

export function closedView(closer?: Person): Reply {
  return {
    embed: {
      title: "This domino table is closed",
      description: `${closer ? `${person(closer)} closed it. ` : ""}Open another with \`/domino-table open\`.`,
      color: COLOURS.even,
    },
  };
}

/** A finished match, with no table behind it any more. */
export function closedResultView(tableId: string, table: Table, closer: Person): Reply {
  const reply = tableView(tableId, table);
  return { ...reply, embed: { ...reply.embed, description: `${person(closer)} closed the table.` }, rows: [] };
}

/** The one message of Pips's that pings, and only the player whose turn has come. */
export function pingView(tableId: string, table: Table, userId: string): object {
  const deadline = idleDeadline(table);
  return {
    content: lines(
      `<@${userId}>, it is your turn at dominoes.`,
      deadline !== null && `-# The computer moves for you <t:${Math.ceil(deadline / 1000)}:R>.`,
    ),
    components: [row(handButton(tableId))],
    allowed_mentions: { parse: [], users: [userId] },
  };
}

export function leftView(leaver: Person, table: Table, isClosed: boolean): Reply {
  const seat = table.match && !isFinished(table) ? "The computer takes their seat." : "Their seat is free.";
  const description = `${person(leaver)} left the domino table. ${isClosed ? "Nobody is left, so it has closed." : seat}`;
  return { embed: { description, color: COLOURS.even } };
}
