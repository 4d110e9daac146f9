// The short messages about a table: whose turn it is, who left, and that it has closed.

import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, row } from "../../../platform/views/reply.ts";
import { countdown, lines, nameOf, person, plain } from "../../../platform/views/text.ts";
import { sideOf } from "../rules/match/rules.ts";
import { isForfeiting, isOnLastChance } from "../rules/table/forfeits.ts";
import { mayTakeDays } from "../rules/table/pace.ts";
import type { SeatedPlayer, Seating } from "../rules/table/table.ts";
import { isPerson, seatOf, tournamentOf } from "../rules/table/table.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { handButton, rematchButton, reviewButton } from "./buttons.ts";
import { calledOffLine, causeLines, ratingsField, resultHeadline } from "./match-result.ts";
import { claimAt, rivalsOf, tableName } from "./names.ts";
import { playButton } from "./play-button.ts";

/** Pings only those who must act. `deadline` is when their clock will run out. */
export function pingView(
  say: Say,
  tableId: string,
  view: TableView,
  awaited: SeatedPlayer[],
  deadline: number | null,
): object {
  const users = awaited.map(({ id }) => id);
  const [player, when] = [mentions(say, users), countdown(deadline ?? 0)];
  const rivals = say.list(rivalsOf(say, view, seatOf(view, users[0] ?? "")).map(plain));
  const turn = lines(
    mayTakeDays(view)
      ? say("table.ping.slow", { player, game: say(`table.game.${view.rules.game}`), rivals })
      : say("table.ping", { player }),
    view.isStalled === true && say("hand.stalled.yours"),
    deadline !== null && awaited.some(isOnLastChance) && say("table.ping.last-chance"),
    deadline !== null && `-# ${say(view.isUnpaced ? `table.ping.${claimAt(view)}` : "table.ping.deadline", { when })}`,
  );
  return {
    content: view.tournamentMatch?.lastCall === undefined ? turn : say("table.ping.last-call", { player, when }),
    components: [row(handButton(say, tableId))],
    allowed_mentions: { parse: [], users },
  };
}

/** Tells those who were not there how their match ended. */
export function resultPingView(say: Say, tableId: string, view: TableView, users: string[]): object {
  const { result, position } = view;
  const rematch = view.isUnpaced && !view.isClosed ? [rematchButton(say, tableId)] : [];
  const buttons = [...rematch, ...reviewButton(say, tableId, view)];
  return {
    content: lines(
      say("table.ping.over", { player: mentions(say, users), table: tableName(say, view) }),
      result?.ending === "abandoned" ? closingText(say, view) : resultHeadline(say, view),
      result?.ending === "called-off" && calledOffLine(say, view),
      result?.ending === "played" &&
        position !== null &&
        position.scores.toSorted((one, other) => other - one).join("/"),
      ...causeLines(say, view),
    ),
    components: buttons.length > 0 ? [row(...buttons)] : [],
    allowed_mentions: { parse: [], users },
  };
}

function mentions(say: Say, ids: string[]): string {
  return say.list(ids.map((id) => `<@${id}>`));
}

/** `view` is the table after the player has left. */
export function leftView(say: Say, leaver: Person, view: TableView): Reply {
  const { seats, rules, position, result, isClosed } = view;
  const seat = seats.findIndex((one) => isPerson(one) && one.id === leaver.id && isForfeiting(one));
  // Someone who leaves after the match has ended had no part in its result.
  const outcome = seat < 0 ? null : result;
  const hasLost = outcome?.ending === "forfeit" && outcome.ranks?.[sideOf(rules, seat)] !== 0;
  const sentences = [
    say("table.left", { player: person(leaver) }),
    position && !result && !view.tournamentMatch && say("table.left.to-computer"),
    (!position || result) && !outcome && !isClosed && say("table.left.free"),
    hasLost && say("table.left.forfeit"),
    outcome?.ending === "called-off" && calledOffLine(say, view),
    outcome?.ending === "called-off" &&
      !view.tournamentMatch &&
      !(seats[seat] as SeatedPlayer).hasMoved &&
      say("table.left.wait"),
    isClosed && !tournamentOf(view) && say("table.left.last"),
  ];
  return {
    embed: {
      description: lines(sentences.filter(Boolean).join(" "), Boolean(outcome?.ranks) && resultHeadline(say, view)),
      color: COLOURS.even,
      fields: outcome ? ratingsField(say, view) : [],
    },
  };
}

export function replacedHandView(say: Say, tableId: string): Reply {
  return { embed: { description: say("hand.replaced"), color: COLOURS.even }, rows: [row(handButton(say, tableId))] };
}

export function leftHandView(say: Say): Reply {
  return { embed: { description: say("hand.left"), color: COLOURS.even }, rows: [row(playButton(say))] };
}

/** Without `table`, as when its record has been deleted, the message cannot say why the table closed. */
export function closedView(say: Say, table?: Seating): Reply {
  const isBothLost = table?.result?.ending === "called-off";
  const description = isBothLost ? calledOffLine(say, table) : closingText(say, table);
  const rows = table?.tournamentMatch ? [] : [row(playButton(say))];
  return { embed: { title: say("table.closed.title"), description, color: COLOURS.even }, rows };
}

function closingText(say: Say, { closedBy, tournamentMatch, leagueMatch }: Partial<Seating> = {}): string {
  if (leagueMatch) return say("table.closed.league");
  const player = closedBy && plain(nameOf(closedBy));
  if (tournamentMatch) return player ? say("table.stopped.by", { player }) : say("table.stopped");
  return player ? say("table.closed.by", { player }) : say("table.closed");
}
