// The questions before leaving or closing a match in play.

import type { Say } from "../../../platform/languages/language.ts";
import { confirmView } from "../../../platform/views/confirm.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { lines, nameOf, plain } from "../../../platform/views/text.ts";
import type { Consequences } from "../rules/table/consequences.ts";
import type { SeatedPlayer } from "../rules/table/table.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { tableLine } from "./list.ts";

export function closeQuestion(say: Say, id: string, view: TableView, outcome: Consequences): Reply {
  const text = lines(say("table.close.question"), consequencesText(say, view, outcome));
  return confirmView(say, { title: say("table.close.title"), text, action: "close-match", id });
}

export function leaveQuestion(say: Say, id: string, userId: string, view: TableView, outcome: Consequences): Reply {
  const text = lines(
    `-# ${tableLine(say, userId, view, plain)}`,
    (view.tournamentMatch || (view.leagueMatch && outcome.ending === "forfeit")) &&
      say("table.leave.question.tournament"),
    outcome.isWithdrawn && say("table.leave.question.withdrawn"),
    consequencesText(say, view, outcome),
    outcome.ending === "called-off" && !view.tournamentMatch && say("outcome.wait"),
    say("table.leave.question"),
  );
  return confirmView(say, { title: say("table.leave.title"), text, action: "leave-match", id });
}

export function consequencesText(say: Say, view: TableView, outcome: Consequences): string {
  const { ending, winners, losers, spared, isRated } = outcome;
  const named = (seats: number[]): { names: string } => ({
    names: say.list(seats.map((seat) => plain(nameOf(view.seats[seat] as SeatedPlayer)))),
  });
  return lines(
    ending === null && !view.tournamentMatch && say("outcome.goes-on"),
    ending !== null &&
      losers.length === 0 &&
      say(view.tournamentMatch || ending === "forfeit" ? "outcome.unrated" : "outcome.no-result"),
    winners.length > 0 && say("outcome.win", named(winners)),
    losers.length > 0 && say(isRated ? "outcome.rated-loss" : "outcome.computer-loss", named(losers)),
    spared.length > 0 && say("outcome.spared", named(spared)),
    outcome.needsLastCall && say("outcome.last-call"),
  );
}
