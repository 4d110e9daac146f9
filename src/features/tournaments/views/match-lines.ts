// One match, in a line.

import type { Say } from "../../../platform/languages/language.ts";
import type { MatchNumber, Pairing, Tournament } from "../rules/tournament.ts";
import { pairingAt } from "../rules/tournament.ts";
import { shortNamesOf } from "./names.ts";

/** The two sides and, once it has one, the result. */
export function matchLine(say: Say, { entrants }: Tournament, { entrants: sides, outcome }: Pairing): string {
  const winner = outcome?.winner ?? 0;
  const nameOfSide = (side: number): string => shortNamesOf(say, entrants[sides[side] as number]);
  const names = { one: nameOfSide(winner), other: nameOfSide(1 - winner) };
  if (!outcome) return say("tournament.match", names);
  if (outcome.winner === null) return say("tournament.match.both-lost", names);
  const score = [outcome.scores[winner], outcome.scores[1 - winner]].join("/");
  return say(`tournament.match.${outcome.how === "reported" ? "played" : outcome.how}`, { ...names, score });
}

/** A night's match goes by its table, and a league's by its round. */
export function numberedLine(say: Say, tournament: Tournament, at: MatchNumber): string {
  const pairing = pairingAt(tournament, at) as Pairing;
  const line = say(tournament.league ? "tournament.at-round" : "tournament.at-table", {
    ...at,
    match: matchLine(say, tournament, pairing),
  });
  return pairing.threadId && !pairing.outcome ? `${line} <#${pairing.threadId}>` : line;
}

/** The first few of those matches, and how many more there are. */
export function someLines(say: Say, tournament: Tournament, matches: MatchNumber[], most: number): string[] {
  const more = matches.length > most ? [say("league.more", { count: matches.length - most })] : [];
  return [...matches.slice(0, most).map((at) => numberedLine(say, tournament, at)), ...more];
}
