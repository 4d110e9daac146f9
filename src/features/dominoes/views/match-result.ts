// How a match ended, in words. This follows the recorded result, which may differ from the scores.

import type { APIEmbedField } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { wideField } from "../../../platform/views/reply.ts";
import { lines, nameOf, plain, shortened } from "../../../platform/views/text.ts";
import { newBadgesLine } from "../../servers/index.ts";
import { targetOf } from "../rules/match/rules.ts";
import { placings } from "../rules/ratings/placing.ts";
import { isForfeiting } from "../rules/table/forfeits.ts";
import { isPerson, type Seating, tournamentOf } from "../rules/table/table.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { lastHandField } from "./hand-result.ts";
import { type Player, playersAt, seatName } from "./names.ts";
import type { Screen } from "./screen.ts";
import { scoresField } from "./screen-fields.ts";

/** How many letters of names a title has room for, even if escaping doubles them. */
const TITLE_ROOM = { usual: 72, besideTournament: 40 };

export function resultHeadline(say: Say, table: TableView): string {
  const winners = winnersAt(say, table);
  if (winners.length === 0) return say(table.tournamentMatch ? "match.both-lost" : "match.called-off");
  const room = tournamentOf(table) ? TITLE_ROOM.besideTournament : TITLE_ROOM.usual;
  const side = say.list(winners.map(({ name }) => plain(shortened(name, room / winners.length))));
  const { result, position, rules } = table;
  if (result?.ending === "forfeit" || result?.ending === "awarded") return say(`match.won.${result.ending}`, { side });
  const isOnTime = position?.finalHand !== undefined && Math.max(...position.scores) < targetOf(rules);
  return say(isOnTime ? "match.won.on-time" : "match.won", { side });
}

/** For a match that was not played out: who forfeited, or who decided the result. */
export function causeLines(say: Say, table: Seating): string[] {
  const { seats, result, closedBy } = table;
  const by = tournamentOf(table) && closedBy && plain(nameOf(closedBy));
  if (result?.ending === "awarded") return by ? [say("match.cause.awarded", { by })] : [];
  if (result?.ending !== "forfeit") return [];
  const players = playersAt(say, table);
  return seats.flatMap((one, seat) => {
    // The name of someone who has been forgotten already says that they left.
    if (!isPerson(one) || !isForfeiting(one) || !one.id) return [];
    const name = seatName(players, seat);
    if (!one.hasLeft) return say(table.isUnpaced ? "match.cause.stalled" : "match.cause.away", { name });
    return by ? say("match.cause.removed", { by, name }) : say("match.cause.left", { name });
  });
}

export function calledOffLine(say: Say, { tournamentMatch, leagueMatch }: Seating): string {
  if (leagueMatch) return say("table.closed.league");
  if (tournamentMatch?.lastCall !== undefined) return say("match.both-lost.unanswered");
  return say(tournamentMatch ? "match.both-lost.why" : "match.called-off.why");
}

export function resultFields(say: Say, table: Seating, screen: Screen): APIEmbedField[] {
  const { position, players } = screen;
  return [
    // A phone shows the foot of the message, so the long sum goes above the winner and the scores.
    ...(position.winner === null ? [] : lastHandField(say, position, players)),
    winnerField(say, table),
    scoresField(say, screen),
    ...ratingsField(say, table),
  ];
}

/** What a match did to each player's rating, if it was rated. With a `reader`, only that seat's is shown. */
export function ratingsField(say: Say, table: Seating, reader: number | null = null): APIEmbedField[] {
  const players = playersAt(say, table);
  if (table.result?.isUnrated) {
    const noShow = table.seats.findIndex((one) => isPerson(one) && isForfeiting(one) && !one.hasMoved);
    const why =
      noShow < 0 ? say("match.unrated.awarded") : say("match.unrated.no-show", { name: seatName(players, noShow) });
    return [wideField(say("match.unrated"), why)];
  }
  const isShown = (seat: number): boolean => reader === null || seat === reader;
  const changes = (table.result?.ratings ?? [])
    .filter(({ seat }) => isShown(seat))
    .map(({ seat, rating, change, hasForfeited }) =>
      say(hasForfeited ? "match.rating.forfeit" : "match.rating", {
        name: seatName(players, seat),
        rating,
        change: `${change < 0 ? "-" : "+"}${say.count(Math.abs(change))}`,
      }),
    );
  const spared = placings(table).flatMap(({ isSpared }, seat) =>
    isSpared && isShown(seat) && !table.result?.ratings?.some((one) => one.seat === seat)
      ? say("outcome.spared", { names: seatName(players, seat) })
      : [],
  );
  return table.result?.ratings?.length && changes.length + spared.length > 0
    ? [wideField(say("match.ratings"), lines(...changes, ...spared))]
    : [];
}

/** The badges that a match earned. With a `reader`, only that seat's are told. */
export function badgeLines(say: Say, table: Seating, reader: number | null = null): (string | false)[] {
  const players = playersAt(say, table);
  return (table.result?.badges ?? []).map(({ seat, earned }) =>
    reader === null
      ? newBadgesLine(say, earned, seatName(players, seat))
      : seat === reader && newBadgesLine(say, earned),
  );
}

/** Where the computer has won in a seat that was given up, the field says whose it was. */
function winnerField(say: Say, table: Seating): APIEmbedField {
  const winners = winnersAt(say, table);
  const side = say.list(winners.map(({ name }) => plain(name)));
  const handovers = winners.map(({ leaver }) => leaver && say("match.gave-up-seat", { name: plain(leaver) }));
  const won = table.result?.ending === "forfeit" ? say("match.winner.forfeit", { side }) : `${side} 🏆`;
  return wideField(say("table.winner"), lines(won, ...handovers));
}

function winnersAt(say: Say, table: Seating): Player[] {
  return playersAt(say, table).filter(({ hasWon }) => hasWon);
}
