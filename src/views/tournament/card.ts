// The one message that follows a tournament from its first entry to its end.

import { ButtonStyle } from "discord.js";
import { standingsOf } from "../../core/dominoes/tournament/standings.ts";
import type { Entrant, Pairing, Round, Tournament } from "../../core/dominoes/tournament/tournament.ts";
import { hasStarted } from "../../core/dominoes/tournament/tournament.ts";
import type { Say } from "../../languages/language.ts";
import { pageOf } from "../pages.ts";
import { button, COLOURS, type Reply, row, wideField } from "../reply.ts";
import { lines, nameOf, plain } from "../text.ts";
import { mentionOf, mentionsOf, shortNamesOf, termsOf, titleOf } from "./names.ts";
import { standingLine, statusLine } from "./standings.ts";

/** How many of each fit a phone together. A pair takes two lines. */
const PAGE_SIZE = {
  singles: { entries: 8, tables: 4, standings: 8 },
  pairs: { entries: 5, tables: 2, standings: 4 },
};
const sizesOf = ({ rules }: Tournament) => PAGE_SIZE[rules.partners ? "pairs" : "singles"];

export function cardView(say: Say, id: string, tournament: Tournament, page = 1): Reply {
  if (tournament.ending === "called-off")
    return { embed: { title: titleOf(tournament), description: statusLine(say, tournament), color: COLOURS.even } };
  return hasStarted(tournament) ? roundCard(say, id, tournament, page) : signUpCard(say, id, tournament, page);
}

function signUpCard(say: Say, id: string, tournament: Tournament, page: number): Reply {
  const { entrants, organiser, rules } = tournament;
  // The latest first, so that whoever signs up sees their own name.
  const { items, label, rows } = pageOf(
    say,
    entrants.toReversed(),
    sizesOf(tournament).entries,
    page,
    "tournament-card",
    id,
  );
  const people = entrants.flatMap((one) => one.people).length;
  return {
    embed: {
      title: titleOf(tournament),
      description: lines(
        say("tournament.organiser", { organiser: mentionOf(say, organiser) }),
        rules.partners && `-# ${say("tournament.pairs-by-lot")}`,
        `**${say("tournament.entered", { people })}**`,
        ...items.map((entrant) => entryLine(say, entrant)),
      ),
      color: COLOURS.neutral,
      footer: { text: [termsOf(say, tournament), ...(rows.length > 0 ? [label] : [])].join(" · ") },
    },
    rows: [
      row(
        button(say("button.sign-up"), ["tournament-sign-up", id], ButtonStyle.Success),
        button(say("button.withdraw"), ["tournament-withdraw", id]),
      ),
      ...rows,
    ],
  };
}

function entryLine(say: Say, entrant: Entrant): string {
  const line = mentionsOf(say, entrant);
  return entrant.asked ? say("tournament.has-asked", { line, name: plain(nameOf(entrant.asked)) }) : line;
}

function roundCard(say: Say, id: string, tournament: Tournament, page: number): Reply {
  const { ending, entrants, rounds } = tournament;
  const [sizes, { pairings, bye }] = [sizesOf(tournament), rounds.at(-1) as Round];
  const { items, label, rows, number } = pageOf(
    say,
    standingsOf(tournament),
    sizes.standings,
    page,
    "tournament-card",
    id,
  );
  const tables = [
    ...pairings.map((pairing, at) => tableLine(say, tournament, pairing, at + 1)),
    ...(bye === null ? [] : [say("tournament.bye", { names: shortNamesOf(say, entrants[bye]) })]),
  ].slice((number - 1) * sizes.tables, number * sizes.tables);
  return {
    embed: {
      title: titleOf(tournament),
      description: lines(statusLine(say, tournament), ...(ending ? [] : tables.map((line) => `-# ${line}`))),
      color: ending ? COLOURS.triple : COLOURS.win,
      fields: chunks(items.map((one) => standingLine(say, one))).map((text, at) =>
        wideField(at === 0 ? say("tournament.standings") : "\u200b", text),
      ),
      footer: rows.length > 0 ? { text: label } : undefined,
    },
    rows,
  };
}

/** Four lines always fit a field, however long the names. */
function chunks(texts: string[]): string[] {
  return lines(...texts).length <= 1024 ? [lines(...texts)] : [lines(...texts.slice(0, 4)), lines(...texts.slice(4))];
}

function tableLine(
  say: Say,
  { entrants }: Tournament,
  { entrants: sides, outcome, threadId }: Pairing,
  table: number,
): string {
  const winner = outcome?.winner ?? 0;
  const [one, other] = [winner, 1 - winner].map((side) => shortNamesOf(say, entrants[sides[side] as number])) as [
    string,
    string,
  ];
  if (!outcome)
    return [say("tournament.table", { table, one, other }), ...(threadId ? [`<#${threadId}>`] : [])].join(" ");
  if (outcome.winner === null) return say("tournament.table.both-lost", { table, one, other });
  const score = [outcome.scores[winner], outcome.scores[1 - winner]].join("/");
  return say(`tournament.table.${outcome.how}`, { table, one, other, score });
}
