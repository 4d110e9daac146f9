import { withPlaces } from "../../ranked.ts";
import { sum } from "../../sum.ts";
import { targetOf } from "../match/rules.ts";
import type { Entrant, Outcome, Tournament } from "./tournament.ts";

export interface Standing extends Entrant {
  /** Their place in the tournament's entrants. */
  entrant: number;
  place: number;
  wins: number;
  /** Points scored less points conceded. */
  lead: number;
  opponents: number[];
  opponentsWins: number;
  hadBye: boolean;
}

/** Best first. */
export function standingsOf({ entrants, rounds, rules }: Tournament): Standing[] {
  const halfTarget = Math.ceil(targetOf(rules) / 2);
  const counted = rounds.filter(({ isVoid }) => !isVoid);
  const records = entrants.map((one, entrant) => {
    const hadBye = counted.some(({ bye }) => bye === entrant);
    const matches = counted.flatMap(({ pairings }) =>
      pairings.flatMap(({ entrants: sides, outcome }) => {
        const side = sides.indexOf(entrant);
        if (side < 0 || !outcome) return [];
        return {
          opponent: sides[1 - side] as number,
          isWon: outcome.winner === side,
          lead: leadOf(outcome, side, halfTarget),
        };
      }),
    );
    return {
      ...one,
      entrant,
      hadBye,
      wins: matches.filter(({ isWon }) => isWon).length + Number(hadBye),
      lead: sum(matches.map(({ lead }) => lead)) + (hadBye ? halfTarget : 0),
      opponents: matches.map(({ opponent }) => opponent),
    };
  });
  return withPlaces(
    records.map((one) => ({ ...one, opponentsWins: sum(one.opponents.map((at) => records[at]?.wins ?? 0)) })),
    (one, other) => other.wins - one.wins || other.lead - one.lead || other.opponentsWins - one.opponentsWins,
  );
}

/** A win that was not played out is by half the target at least. */
function leadOf({ winner, how, scores }: Outcome, side: number, halfTarget: number): number {
  if (winner === null) return -halfTarget;
  const real = (scores[winner] ?? 0) - (scores[1 - winner] ?? 0);
  const margin = how === "played" ? real : Math.max(real, halfTarget);
  return side === winner ? margin : -margin;
}

/** The ids of those who have won it. */
export function championsOf(tournament: Tournament): string[] {
  if (!tournament.ending || tournament.ending === "called-off") return [];
  const first = standingsOf(tournament).filter(({ place }) => place === 1);
  return first.flatMap(({ people }) => people.flatMap(({ id }) => id || []));
}
