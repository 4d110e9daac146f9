import { withPlaces } from "../../../platform/basics/ranked.ts";
import { sum } from "../../../platform/basics/sum.ts";
import { targetOf } from "../../dominoes/rules/index.ts";
import { type Entrant, idsOn, type Outcome, type Tournament } from "./tournament.ts";

export interface Standing extends Entrant {
  /** The entrant's index in the tournament's `entrants`. */
  entrant: number;
  place: number;
  /** How many of its matches have a result. */
  played: number;
  wins: number;
  /** Points scored less points conceded. */
  lead: number;
  opponents: number[];
  opponentsWins: number;
  opponentsMeanWins: number;
  byes: number;
  /** The entrant has a win that is neither a bye nor a walkover. */
  hasRealWin: boolean;
}

/** Best first, and the withdrawn after the others. */
export function standingsOf({ entrants, rounds, rules, final, league }: Tournament): Standing[] {
  const halfTarget = Math.ceil(targetOf(rules) / 2);
  const counted = rounds.filter(({ isVoid }) => !isVoid);
  const records = entrants.map((one, entrant) => {
    const byes = counted.filter(({ bye }) => bye === entrant).length;
    const matches = counted.flatMap(({ pairings }) =>
      pairings.flatMap(({ entrants: sides, outcome }) => {
        const side = sides.indexOf(entrant);
        if (side < 0 || !outcome) return [];
        return {
          opponent: sides[1 - side] as number,
          isWon: outcome.winner === side,
          isWalkover: outcome.isWalkover,
          lead: leadOf(outcome, side, halfTarget),
        };
      }),
    );
    // A round counts as missed only if the entrant came in after it. A rest in a league counts for nothing.
    const wasIn = counted.map(
      ({ bye, pairings }) => bye === entrant || pairings.some((it) => it.entrants.includes(entrant)),
    );
    const missed = wasIn.filter(
      (isIn, at) => !league && !isIn && (!one.isWithdrawn || wasIn.includes(true, at)),
    ).length;
    return {
      ...one,
      entrant,
      byes,
      played: matches.length,
      hasRealWin: matches.some(({ isWon, isWalkover }) => isWon && !isWalkover),
      wins: matches.filter(({ isWon }) => isWon).length + byes,
      lead: sum(matches.map(({ lead }) => lead)) + (byes - missed) * halfTarget,
      opponents: matches.map(({ opponent }) => opponent),
    };
  });
  const rows = records.map((one) => {
    const opponentsWins = sum(one.opponents.map((at) => records[at]?.wins ?? 0));
    return { ...one, opponentsWins, opponentsMeanWins: opponentsWins / (one.opponents.length || 1) };
  });
  if (final)
    return rows
      .map((one) => ({ ...one, place: final.places[one.entrant] ?? rows.length }))
      .sort((one, other) => one.place - other.place);
  return withPlaces(
    rows,
    (one, other) =>
      Number(one.isWithdrawn ?? false) - Number(other.isWithdrawn ?? false) ||
      other.wins - one.wins ||
      other.lead - one.lead ||
      other.opponentsMeanWins - one.opponentsMeanWins,
  );
}

/** A side's lead in points in one match. A win that was not played out counts as a lead of at least half the target. */
function leadOf({ winner, how, scores }: Outcome, side: number, halfTarget: number): number {
  if (winner === null) return -halfTarget;
  const real = (scores[winner] ?? 0) - (scores[1 - winner] ?? 0);
  const margin = how === "played" || how === "reported" ? real : Math.max(real, halfTarget);
  return side === winner ? margin : -margin;
}

/** The tournament with that ending, and its places and title worked out afresh. */
export function endedAs(before: Tournament, ending: NonNullable<Tournament["ending"]>): Tournament {
  const tournament = { ...before, ending, final: undefined };
  if (ending === "called-off") return tournament;
  const standings = standingsOf(tournament).sort((one, other) => one.entrant - other.entrant);
  const champions = standings.filter(({ place, isWithdrawn, hasRealWin }) => place === 1 && !isWithdrawn && hasRealWin);
  const final = { places: standings.map(({ place }) => place), champions: champions.map(({ entrant }) => entrant) };
  return { ...tournament, final };
}

/** The ids of the people who won the title. */
export function championsOf(tournament: Tournament): string[] {
  return idsOn(tournament, tournament.final?.champions ?? []);
}
