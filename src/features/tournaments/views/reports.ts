// Reporting a score: the form, and the message that asks the other side about it.

import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { formView } from "../../../platform/views/form.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { button, COLOURS, row } from "../../../platform/views/reply.ts";
import { countdown, lines, nameOf, oneLine, shortened } from "../../../platform/views/text.ts";
import { standingsButton } from "../../dominoes/index.ts";
import type { SideInMatch } from "../rules/matches.ts";
import { sidesOf } from "../rules/matches.ts";
import { answerDueAt, askedBy, fateOf, reportedOutcome } from "../rules/reports.ts";
import type { Pairing, Report, Tournament } from "../rules/tournament.ts";
import { pairingAt } from "../rules/tournament.ts";
import { reportButton } from "./buttons.ts";
import { matchLine } from "./match-lines.ts";
import { entrantNames, shortNamesOf, titleOf } from "./names.ts";

export function scoreForm(say: Say, id: string, tournament: Tournament, at: SideInMatch): Reply {
  const rivals = sidesOf(tournament, at)[1 - at.side]?.people.map((one) => shortened(oneLine(nameOf(one)), 12));
  return formView({
    title: say("report.form", { round: at.round }),
    action: ["score-form", id, at.round],
    fields: [
      { name: "ours", label: say("report.form.ours"), maxLength: 10 },
      { name: "theirs", label: say("report.form.theirs", { names: rivals?.join(" & ") ?? "" }), maxLength: 10 },
    ],
  });
}

/** The match as the report has it. */
export function reportedLine(say: Say, tournament: Tournament, report: Report): string {
  const pairing = { ...(pairingAt(tournament, report) as Pairing), outcome: reportedOutcome(report.scores) };
  return say("tournament.at-round", { round: report.round, match: matchLine(say, tournament, pairing) });
}

export function reportView(say: Say, id: string, tournament: Tournament, report: Report, now: number): Reply {
  const [title, line, fate] = [titleOf(tournament), reportedLine(say, tournament, report), fateOf(tournament, report)];
  if (fate) {
    const counts = fate === "confirmed" || fate === "stood";
    const description = lines(counts ? line : `~~${line}~~`, say(`report.${fate}`));
    return {
      embed: { title, description, color: counts ? COLOURS.win : COLOURS.even },
      rows: [row(standingsButton(say, id))],
    };
  }
  const sides = sidesOf(tournament, report);
  const [by, names] = [report.side, 1 - report.side].map((side) => shortNamesOf(say, sides[side])) as [string, string];
  const standsAt = answerDueAt({ ...report, toldAt: report.toldAt ?? now });
  return {
    embed: {
      title,
      description: lines(
        `**${line}**`,
        say("report.ask", { by, names }),
        tournament.league && `-# ${say("report.stands", { when: countdown(standsAt) })}`,
      ),
      color: COLOURS.neutral,
    },
    rows: [
      row(
        button(say("button.confirm"), ["score-confirm", id, report.id], ButtonStyle.Success),
        button(say("button.dispute"), ["score-dispute", id, report.id], ButtonStyle.Danger),
      ),
    ],
    pings: askedBy(tournament, report),
  };
}

/** The answer to whoever has just reported. */
export function reportedView(say: Say, tournament: Tournament, report: Report): Reply {
  const description = lines(reportedLine(say, tournament, report), say(report.fate ? "report.agreed" : "report.sent"));
  return { embed: { description, color: COLOURS.neutral }, isPrivate: true };
}

/** At a night in person: where someone plays this round. */
export function myTableView(say: Say, id: string, tournament: Tournament, at: SideInMatch): Reply {
  const [one = "", other = ""] = sidesOf(tournament, at).map((side) => entrantNames(say, side));
  return {
    embed: {
      title: say("tournament.your-table", at),
      description: say("tournament.match", { one, other }),
      color: COLOURS.neutral,
    },
    rows: [row(reportButton(say, id, at.round))],
    isPrivate: true,
  };
}
