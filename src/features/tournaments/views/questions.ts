// What Pips asks before it withdraws someone, gives a result or stops a tournament.

import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { confirmView } from "../../../platform/views/confirm.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { lines, person } from "../../../platform/views/text.ts";
import { openReport, openReports } from "../rules/reports.ts";
import { type Award, completeRounds, resultsIn } from "../rules/rounds.ts";
import { championsOf, type Standing, standingsOf } from "../rules/standings.ts";
import { type Pairing, pairingAt, type Tournament } from "../rules/tournament.ts";
import { matchLine, numberedLine } from "./match-lines.ts";
import { shortNamesOf, titleLine, titleOf } from "./names.ts";

export function withdrawQuestion(
  say: Say,
  id: string,
  tournament: Tournament,
  consequences: string,
  removed?: Person,
): Reply {
  const player = removed ? person(removed) : "";
  const who = removed ? "remove" : "withdraw";
  const title = say(tournament.league ? "league.withdraw.title" : `tournament.${who}.title`);
  const text = lines(say(`${tournament.league ? "league" : "tournament"}.${who}.question`, { player }), consequences);
  return confirmView(say, { title, text, action: "tournament-leave", id });
}

export function awardQuestion(say: Say, id: string, { at, before, after }: Award, isInPlay: boolean): Reply {
  const [pairing, given] = [pairingAt(before, at) as Pairing, pairingAt(after, at) as Pairing];
  const changes = pairing.entrants.map((entrant) => {
    const [was, is] = [before, after].map((one) => standingsOf(one).find((row) => row.entrant === entrant)) as [
      Standing,
      Standing,
    ];
    const [from, to] = [was, is].map(({ place }) => say("place", { place })) as [string, string];
    return say("tournament.result.change", { names: shortNamesOf(say, is), wins: is.wins, from, to });
  });
  const names = shortNamesOf(say, before.entrants[pairing.entrants[at.side] as number]);
  const report = openReport(before, at);
  const isReportDropped = report !== undefined && report.scores.join() !== given.outcome?.scores.join();
  const isTitleNews = before.ending !== after.ending || championsOf(before).join() !== championsOf(after).join();
  const text = lines(
    titleOf(before),
    numberedLine(say, before, at),
    say(`tournament.result.${pairing.outcome ? "finished" : isInPlay ? "in-play" : "unplayed"}`, { names }),
    given.outcome?.how === "reported" && `**${matchLine(say, after, given)}**`,
    isReportDropped && say("tournament.result.drops-report"),
    ...changes,
    isTitleNews && `${say("tournament.if-confirmed")} ${titleLine(say, after)}`,
    before.rounds.length > 1 && `-# ${say("tournament.result.other-round")}`,
  );
  const title = say("tournament.result.title", { round: at.round });
  return confirmView(say, { title, text, action: "tournament-result", id });
}

/** `stopped` is the tournament as stopping would leave it. */
export function stopQuestion(say: Say, id: string, stopped: Tournament): Reply {
  const reports = openReports({ ...stopped, ending: null }).length;
  const { pairings = [], bye = null } = stopped.rounds.find(({ isVoid }) => isVoid) ?? {};
  const finished = pairings.filter(({ outcome }) => outcome).length;
  const text = lines(
    titleOf(stopped),
    stopped.league
      ? say("league.stop.question", { matches: resultsIn(stopped) })
      : say("tournament.stop.question", { rounds: completeRounds(stopped) }),
    finished > 0 && say("tournament.stop.dropped", { matches: finished, round: stopped.rounds.length }),
    pairings.length > finished && say("tournament.stop.broken-off", { matches: pairings.length - finished }),
    reports > 0 && say("tournament.stop.reports", { reports }),
    bye !== null && say("tournament.stop.bye"),
    stopped.final && `${say("tournament.if-confirmed")} ${titleLine(say, stopped)}`,
  );
  return confirmView(say, { title: say("tournament.stop.title"), text, action: "tournament-stop", id });
}
