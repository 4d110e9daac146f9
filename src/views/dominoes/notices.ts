// The short messages round a table: whose turn it is, who left, and that it has closed.

import type { Table } from "../../core/dominoes/table.ts";
import { isFinished } from "../../core/dominoes/table.ts";
import { idleDeadline } from "../../core/dominoes/turns.ts";
import type { Person } from "../../core/person.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, row } from "../reply.ts";
import { countdown, lines, person } from "../text.ts";
import { handButton } from "./buttons.ts";
import { ratingsField } from "./ratings.ts";

/** Pings only the player whose turn has come. */
export function pingView(say: Say, tableId: string, table: Table, userId: string): object {
  const deadline = idleDeadline(table);
  return {
    content: lines(
      say("table.ping", { player: `<@${userId}>` }),
      deadline !== null && `-# ${say("table.ping.deadline", { when: countdown(deadline) })}`,
    ),
    components: [row(handButton(say, tableId))],
    allowed_mentions: { parse: [], users: [userId] },
  };
}

export function leftView(say: Say, leaver: Person, table: Table, isClosed: boolean): Reply {
  // The computer may have won the match from their seat already, so the seat is asked, not the match.
  const isTaken = table.departed.some(({ id, seat }) => id === leaver.id && table.seats[seat] === "computer");
  const seat = isTaken ? "table.left.to-computer" : "table.left.free";
  const description = say(isClosed ? "table.left.last" : seat, { player: person(leaver) });
  return {
    embed: { description, color: COLOURS.even, fields: isClosed && !isFinished(table) ? ratingsField(say, table) : [] },
  };
}

export function replacedHandView(say: Say, tableId: string): Reply {
  return { embed: { description: say("hand.replaced"), color: COLOURS.even }, rows: [row(handButton(say, tableId))] };
}

export function leftHandView(say: Say): Reply {
  return { embed: { description: say("hand.left"), color: COLOURS.even } };
}

/** A hand, with a word on the tap that did nothing. */
export function doubleTapView(say: Say, hand: Reply): Reply {
  return { ...hand, embed: { ...hand.embed, footer: { text: say("hand.double-tap") } } };
}

export function closedView(say: Say, closer?: Person, table?: Table): Reply {
  return {
    embed: {
      title: say("table.closed.title"),
      description: closer ? say("table.closed.by", { player: person(closer) }) : say("table.closed"),
      color: COLOURS.even,
      fields: table && ratingsField(say, table),
    },
  };
}
