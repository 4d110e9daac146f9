// A tournament as two CSV files: its standings, and its matches.

import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { csvFile, type Exporter, type Sheet } from "../../../platform/views/csv.ts";
import { COLOURS, type Reply } from "../../../platform/views/reply.ts";
import { nameOf } from "../../../platform/views/text.ts";
import { wholeSchedule } from "../rules/league.ts";
import { type Standing, standingsOf } from "../rules/standings.ts";
import type { Entrant, Outcome, Tournament } from "../rules/tournament.ts";
import { titleOf } from "./names.ts";
import { statusLine } from "./standings.ts";

interface MatchRow {
  round: number;
  table?: number;
  entrants: number[];
  scores?: number[];
  /** Side 1 or 2, or 0 if both lost. */
  winner?: number;
  how: Outcome["how"] | "bye" | "unplayed";
}

export async function exportView(say: Say, tournament: Tournament, exporter: Exporter): Promise<Reply> {
  const standings = await csvFile(standingsSheet(tournament), exporter);
  const matches = await csvFile(matchesSheet(tournament), exporter);
  const embed = { title: titleOf(tournament), description: statusLine(say, tournament), color: COLOURS.neutral };
  return { embed, files: [standings.file, matches.file], isPrivate: true };
}

function standingsSheet(tournament: Tournament): Sheet<Standing> {
  const columns: Sheet<Standing>["columns"] = {
    place: ({ place }) => place,
    ...peopleColumns(tournament, "", (one: Standing) => one),
    wins: ({ wins }) => wins,
    difference: ({ lead }) => lead,
    opponents_wins: ({ opponentsWins }) => opponentsWins,
    opponents_mean_wins: ({ opponentsMeanWins }) => Math.round(100 * opponentsMeanWins) / 100,
    withdrawn: ({ isWithdrawn }) => Number(isWithdrawn ?? false),
    tournament: () => tournament.name,
    played: ({ played }) => played,
  };
  return { name: "tournament-standings", columns, rows: standingsOf(tournament) };
}

function matchesSheet(tournament: Tournament): Sheet<MatchRow> {
  const sideColumns = (side: number): Sheet<MatchRow>["columns"] =>
    peopleColumns(tournament, `_${side + 1}`, ({ entrants }: MatchRow) => tournament.entrants[entrants[side] ?? -1]);
  const columns: Sheet<MatchRow>["columns"] = {
    round: ({ round }) => round,
    table: ({ table }) => table ?? "",
    ...sideColumns(0),
    ...sideColumns(1),
    score_1: ({ scores }) => scores?.[0] ?? "",
    score_2: ({ scores }) => scores?.[1] ?? "",
    winner: ({ winner }) => winner ?? "",
    how: ({ how }) => how,
    dropped: ({ round }) => Number(tournament.rounds[round - 1]?.isVoid ?? false),
    tournament: () => tournament.name,
  };
  return { name: "tournament-matches", columns, rows: matchRows(tournament) };
}

function matchRows(tournament: Tournament): MatchRow[] {
  return wholeSchedule(tournament).flatMap((pairings, at) => {
    const [round, bye] = [at + 1, tournament.rounds[at]?.bye ?? null];
    const matches = pairings.map(({ entrants, outcome }, index): MatchRow => {
      const match = { round, table: index + 1, entrants };
      if (!outcome) return { ...match, how: "unplayed" };
      return { ...match, scores: outcome.scores, winner: (outcome.winner ?? -1) + 1, how: outcome.how };
    });
    return bye === null ? matches : [...matches, { round, entrants: [bye], winner: 1, how: "bye" as const }];
  });
}

/** The name and id of an entrant's player, and of their partner where there are pairs. */
function peopleColumns<Row>(
  { rules }: Tournament,
  suffix: string,
  entrantIn: (row: Row) => Entrant | undefined,
): Sheet<Row>["columns"] {
  const columns: Sheet<Row>["columns"] = {};
  for (const [at, prefix] of (rules.partners ? ["", "partner_"] : [""]).entries()) {
    const cell = (text: (who: Person) => string) => (row: Row) => {
      const who = entrantIn(row)?.people[at];
      return who?.id ? text(who) : "";
    };
    columns[`${prefix}name${suffix}`] = cell(nameOf);
    // A spreadsheet would round a bare id to 15 digits.
    columns[`${prefix}id${suffix}`] = cell(({ id }) => `<@${id}>`);
  }
  return columns;
}
