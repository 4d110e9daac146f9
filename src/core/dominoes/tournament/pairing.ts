// Who meets whom next. Pairing from the top down can run into a dead end, so it is solved as a matching.

import blossom from "edmonds-blossom-fixed";
import { type Standing, standingsOf } from "./standings.ts";
import type { Pairing, Round, Tournament } from "./tournament.ts";

/** More than the square of any difference in wins. */
const HEAVIEST = 10_000;

/** Undefined if no pairing without a repeat is left. */
export function nextRound(tournament: Tournament): Round | undefined {
  const field = standingsOf(tournament).filter(({ isWithdrawn }) => !isWithdrawn);
  if (field.length < 2) return undefined;
  const byes = field.length % 2 === 0 ? [undefined] : field.filter(({ hadBye }) => !hadBye).reverse();
  for (const bye of byes) {
    const pairings = paired(field.filter((one) => one !== bye));
    if (pairings) return { pairings, bye: bye?.entrant ?? null, endsAt: null };
  }
  return undefined;
}

/** Everyone against someone new, with as near the same wins as can be. The leaders have the first table. */
function paired(field: Standing[]): Pairing[] | undefined {
  const edges = field.flatMap((one, at) =>
    field.flatMap((other, to): [number, number, number][] =>
      to > at && !one.opponents.includes(other.entrant) ? [[at, to, HEAVIEST - (one.wins - other.wins) ** 2]] : [],
    ),
  );
  const mates = blossom(edges, true);
  const pairings = field.flatMap(({ entrant }, at): Pairing[] => {
    const mate = mates[at] ?? -1;
    return mate > at ? [{ entrants: [entrant, (field[mate] as Standing).entrant], outcome: null }] : [];
  });
  return 2 * pairings.length === field.length ? pairings : undefined;
}
