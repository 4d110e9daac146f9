// The notices that ping the players of a league or a night in person.

import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, row } from "../../../platform/views/reply.ts";
import { countdown, lines, moment, personOrFormer } from "../../../platform/views/text.ts";
import { standingsButton } from "../../dominoes/index.ts";
import { endsAtIfReminded, isLeague, nextStageAt } from "../rules/league.ts";
import { playersOf, sidesOf } from "../rules/matches.ts";
import type { Notice } from "../rules/notices.ts";
import { askedBy } from "../rules/reports.ts";
import type { Tournament } from "../rules/tournament.ts";
import { isInLastRound } from "../rules/tournament.ts";
import { playersRows } from "./buttons.ts";
import { someLines } from "./match-lines.ts";
import { shortNamesOf, titleOf } from "./names.ts";
import { reportedLine } from "./reports.ts";

const MOST_IN_A_REMINDER = 15;

export function noticeView(say: Say, id: string, tournament: Tournament, notice: Notice, now: number): Reply {
  const { texts, pings } = partsOf(say, tournament, notice, now);
  return {
    embed: { title: titleOf(tournament), description: lines(...texts), color: COLOURS.triple },
    rows: notice.kind === "stood" ? [row(standingsButton(say, id))] : playersRows(say, id, tournament).slice(0, 1),
    pings: [...new Set(pings)].filter(Boolean),
  };
}

function partsOf(say: Say, tournament: Tournament, notice: Notice, now: number): { texts: string[]; pings: string[] } {
  const { organiser, rounds } = tournament;
  if ("report" in notice) {
    const { report, kind } = notice;
    const sides = sidesOf(tournament, report);
    const [names, line] = [shortNamesOf(say, sides[1 - report.side]), reportedLine(say, tournament, report)];
    if (kind === "stood") return { texts: [line, say("report.stood")], pings: askedBy(tournament, report) };
    const text = say(tournament.league?.isTimeUp ? "report.disputed.late" : "report.disputed.notice", {
      names,
      organiser: personOrFormer(say, organiser),
    });
    return { texts: [`~~${line}~~`, text], pings: [organiser.id] };
  }
  const pings = playersOf(tournament, notice.matches);
  const matches = someLines(
    say,
    tournament,
    notice.matches.toSorted((one, other) => other.round - one.round),
    MOST_IN_A_REMINDER,
  );
  if (!isLeague(tournament)) {
    const values = { round: rounds.length, when: countdown(rounds.at(-1)?.endsAt ?? now) };
    return {
      texts: [say(notice.kind === "time" ? "tournament.time" : "tournament.seating", values), ...matches],
      pings,
    };
  }
  if (!isInLastRound(tournament))
    return { texts: [say("league.reminder", { when: countdown(nextStageAt(tournament)) }), ...matches], pings };
  const last = say("league.reminder.last", { when: moment(say, endsAtIfReminded(tournament, now)) });
  const rule = say(tournament.isInPerson ? "league.unplayed.in-person" : "league.unplayed");
  return { texts: [last, rule, ...matches], pings: [...pings, organiser.id] };
}
