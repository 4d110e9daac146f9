// Who meets whom next. Pairing from the top down can run into a dead end, so it is solved as a matching.

import blossom from "edmonds-blossom-fixed";
import { pairsAfter } from "./schedule.ts";
import { type Standing, standingsOf } from "./standings.ts";
import type { Pairing, Round, Tournament } from "./tournament.ts";

/**
 * The costs of a pairing. Each outweighs all of a round's smaller costs together. The smallest cost is the squared gap
 * in wins.
 */
const OFF_SCHEDULE = 1e6;
const REPEAT = 1e8;
const HEAVIEST = 1e10;

/** By entrant, the rival that the schedule gives them. Null is the bye. */
type Schedule = Map<number | null, number | null>;

/** Undefined if fewer than two entrants are left. */
export function nextRound(tournament: Tournament): Round | undefined {
  const field = standingsOf(tournament).filter(({ isWithdrawn }) => !isWithdrawn);
  if (field.length < 2) return undefined;
  const schedule = scheduleOf(tournament);
  let best: { round: Round; repeats: number; strays: number; byes?: number } | undefined;
  for (const bye of field.length % 2 === 0 ? [undefined] : inOrderForBye(field, schedule)) {
    // Keeping to the schedule is not worth a second bye, nor a latecomer's first round.
    if (best?.repeats === 0 && (best.strays === 0 || bye?.byes !== best.byes || bye?.played === 0)) break;
    const pairs = paired(
      field.filter((one) => one !== bye),
      schedule,
    );
    const repeats = pairs.filter(([one, other]) => haveMet(one, other)).length;
    const pairings = pairs.map(([one, other]): Pairing => ({ entrants: [one.entrant, other.entrant], outcome: null }));
    const strays = pairs.filter((pair) => isOutOfTurn(pair, schedule)).length;
    if (!best || (repeats - best.repeats || strays - best.strays) < 0)
      best = { round: { pairings, bye: bye?.entrant ?? null, endsAt: null }, repeats, strays, byes: bye?.byes };
  }
  return best?.round;
}

/**
 * Pairing by wins is sure to avoid a repeat only for half as many rounds as there are entrants. A longer tournament is
 * an all-play-all: the first round's tables make a ring, and everyone but the first moves one place round it each round.
 */
function scheduleOf({ rounds, roundCount, entrants }: Tournament): Schedule {
  const [first] = rounds;
  if (!first || 2 * (roundCount ?? 0) <= entrants.length) return new Map();
  // The first latecomer takes the bye's place in the ring.
  const late = entrants.length > 2 * first.pairings.length + 1 ? 2 * first.pairings.length + 1 : null;
  const pairs = [...first.pairings.map((one) => one.entrants), ...(first.bye === null ? [] : [[first.bye, late]])];
  const ring = [...pairs.map(([one]) => one ?? null), ...pairs.map(([, other]) => other ?? null).reverse()];
  const meetings = pairsAfter(ring, rounds.length);
  return new Map([...meetings, ...meetings.map(([one, other]) => [other, one] as const)]);
}

/**
 * Orders the candidates for a bye: those with the fewest byes first, but a latecomer last, as they have come to play.
 * Among equals comes anyone whom the schedule leaves without a rival, and then the lowest ranked.
 */
function inOrderForBye(field: Standing[], schedule: Schedule): Standing[] {
  const hasRival = ({ entrant }: Standing): number =>
    Number(field.some((one) => one.entrant === schedule.get(entrant)));
  const isNew = ({ played, byes }: Standing): number => Number(played + byes === 0);
  return field
    .toReversed()
    .sort((one, other) => one.byes - other.byes || isNew(one) - isNew(other) || hasRival(one) - hasRival(other));
}

/** Two who meet out of their turn would be a repeat when that turn comes. */
function isOutOfTurn([one, other]: [Standing, Standing], schedule: Schedule): boolean {
  return schedule.has(one.entrant) && schedule.has(other.entrant) && schedule.get(one.entrant) !== other.entrant;
}

function haveMet(one: Standing, other: Standing): boolean {
  return one.opponents.includes(other.entrant);
}

/** Pairs everyone with a new opponent if possible, by the schedule or else by wins. The leaders get the first table. */
function paired(field: Standing[], schedule: Schedule): [Standing, Standing][] {
  const costOf = (one: Standing, other: Standing): number =>
    (haveMet(one, other) ? REPEAT : 0) +
    (schedule.get(one.entrant) === other.entrant ? 0 : OFF_SCHEDULE) +
    (one.wins - other.wins) ** 2;
  const edges = field.flatMap((one, at) =>
    field.flatMap((other, to): [number, number, number][] =>
      to > at ? [[at, to, HEAVIEST - costOf(one, other)]] : [],
    ),
  );
  return blossom(edges, true).flatMap((mate, at): [Standing, Standing][] =>
    mate > at ? [[field[at] as Standing, field[mate] as Standing]] : [],
  );
}
