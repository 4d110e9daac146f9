import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import type { Button, Reply } from "../../../platform/views/reply.ts";
import { button, COLOURS, row, wideField } from "../../../platform/views/reply.ts";
import { countdown, lines, moment, nameOf, person, plain } from "../../../platform/views/text.ts";
import { seatsOn, sideOf } from "../rules/match/rules.ts";
import { freeSeatsAt, heldInvitees, pingedInvitees } from "../rules/table/invitations.ts";
import { isPerson, peopleAt, type Seating } from "../rules/table/table.ts";
import { tableRows } from "./buttons.ts";
import { computerName, lengthWarning, tableName, termsLine } from "./names.ts";

/** A table that is waiting for its seats to fill. */
export function lobbyView(say: Say, tableId: string, table: Seating): Reply {
  const { seats } = table;
  const name = tableName(say, table);
  const asker = seats[table.openerSeat ?? -1];
  const waitingFor = seats.filter((seat) => !seat).length;
  const isRematch = table.rematches > 0;
  return {
    embed: {
      title: isRematch ? say("lobby.title.rematch", { table: name }) : name,
      description: lines(
        isRematch && isPerson(asker) && say("lobby.wants-rematch", { name: plain(nameOf(asker)) }),
        ...(table.declined ?? []).map((one) => say("lobby.declined", { name: plain(nameOf(one)) })),
        say("lobby.waiting", { players: waitingFor }),
        deadlineLine(say, table),
        lengthWarning(say, table),
      ),
      color: COLOURS.neutral,
      fields: [wideField(say("lobby.seats"), lines(...seats.map((_, at) => seatLine(say, table, at))))],
      footer: {
        text: termsLine(say, table, seats.includes("computer") || freeSeatsAt(table) > 0),
      },
    },
    rows: [
      ...(table.rules.partners && !table.leagueMatch
        ? [row(sideButton(say, tableId, table, 0), sideButton(say, tableId, table, 1))]
        : []),
      ...tableRows(say, tableId, table, ...answerButtons(say, tableId, table), ...openersButtons(say, tableId, table)),
    ],
  };
}

function deadlineLine(say: Say, { openUntil, heldUntil, leagueMatch }: Seating): string | false {
  if (openUntil !== undefined) return say("lobby.slow", { when: moment(say, openUntil) });
  return (
    heldUntil !== undefined && say(leagueMatch ? "lobby.league" : "lobby.held-until", { when: moment(say, heldUntil) })
  );
}

/** A league's match has its game and its players already. */
function openersButtons(say: Say, tableId: string, table: Seating): Button[] {
  if (table.leagueMatch) return [];
  const change = peopleAt(table).length === 1 ? [button(say("button.change"), ["change", tableId])] : [];
  return [...change, button(say("button.start-with-computers"), ["fill", tableId])];
}

/** Pings those for whom seats are held, and nobody else. */
export function invitationView(say: Say, tableId: string, table: Seating): object {
  const users = pingedInvitees(table).map(({ id }) => id);
  const values = {
    players: say.list(users.map((id) => `<@${id}>`)),
    seats: users.length,
    game: say(`table.game.${table.rules.game}`),
  };
  return {
    content: lines(
      table.leagueMatch && `**${tableName(say, table)}**`,
      say(table.rematches > 0 ? "lobby.ping.rematch" : "lobby.ping", values),
      table.openUntil !== undefined && `-# ${say("lobby.slow", { when: countdown(table.openUntil) })}`,
    ),
    components: [
      row(
        button(say("button.join"), ["accept", tableId], ButtonStyle.Success),
        button(say("button.decline"), ["refuse", tableId]),
      ),
    ],
    allowed_mentions: { parse: [], users: pingedInvitees(table).flatMap(({ id, wasPinged }) => (wasPinged ? [] : id)) },
  };
}

export function answeredInvitationView(say: Say, answer: "joined" | "declined" | "put-off"): Reply {
  return { embed: { description: say(`lobby.answer.${answer}`), color: COLOURS.even }, isPrivate: true };
}

/** A side's button stays enabled while one of its seats is held, so that the invitee can use it. */
function sideButton(say: Say, tableId: string, { rules, seats }: Seating, side: number): Button {
  const label = say("button.join-side", { side: side + 1 });
  const isFull = seatsOn(rules, side).every((seat) => seats[seat]);
  return button(label, ["join", tableId, side], ButtonStyle.Success).setDisabled(isFull);
}

function answerButtons(say: Say, tableId: string, table: Seating): Button[] {
  const join = button(say("button.join"), ["join", tableId], ButtonStyle.Success);
  if (heldInvitees(table).length > 0) return [join, button(say("button.decline"), ["decline", tableId])];
  return table.rules.partners ? [] : [join];
}

function seatLine(say: Say, table: Seating, at: number): string {
  const values = { seat: at + 1, side: sideOf(table.rules, at) + 1, occupant: occupantOf(say, table, at) };
  return table.rules.partners ? say("lobby.seat.partners", values) : say("lobby.seat", values);
}

function occupantOf(say: Say, table: Seating, at: number): string {
  const seat = table.seats[at];
  if (seat) return seat === "computer" ? computerName(say, table.seats.length, at) : person(seat);
  const invitee = heldInvitees(table).find(({ seat }) => seat === at);
  return invitee ? say("lobby.seat.held", { player: person(invitee) }) : say("lobby.seat.free");
}
