// Signing up, finding a partner, and withdrawing.

import type { Person } from "../../../platform/basics/person.ts";
import { type Random, shuffled } from "../../../platform/basics/random.ts";
import type { Entrant, Tournament } from "./tournament.ts";
import {
  ENTRANTS,
  entrantOf,
  hasStarted,
  isInLastRound,
  isTakingPart,
  tournamentError,
  withEntrant,
} from "./tournament.ts";

function checkSigningUp(tournament: Tournament): void {
  if (tournament.ending) throw tournamentError("over");
  if (hasStarted(tournament)) throw tournamentError("started");
}

function isPaired(tournament: Tournament, userId: string): boolean {
  return tournament.entrants[entrantOf(tournament, userId)]?.people.length === 2;
}

/** Adds the person at the end, as entrants are kept in the order of signing up. */
function withNewcomer(tournament: Tournament, { id, name }: Person): Tournament {
  const { entrants, rules } = tournament;
  if (entrantOf(tournament, id) >= 0) return tournament;
  if (entrants.flatMap(({ people }) => people).length >= ENTRANTS.most * (rules.partners ? 2 : 1))
    throw tournamentError("full");
  return { ...tournament, entrants: [...entrants, { people: [{ id, name }] }] };
}

/** Someone who has signed up alone may still ask for a partner. Until that one accepts, they count as alone. */
export function signUp(before: Tournament, person: Person, partner?: Person): Tournament {
  if (!before.ending && !partner && before.entrants[entrantOf(before, person.id)]?.isWithdrawn)
    return broughtBack(before, entrantOf(before, person.id));
  checkSigningUp(before);
  if (isPaired(before, person.id) || (!partner && entrantOf(before, person.id) >= 0))
    throw tournamentError("signed-up");
  const tournament = withNewcomer(before, person);
  if (!partner) return tournament;

  const at = entrantOf(tournament, person.id);
  if (!tournament.rules.partners) throw tournamentError("not-for-pairs");
  if (partner.id === person.id) throw tournamentError("not-a-partner");
  if (isPaired(tournament, partner.id)) throw tournamentError("partner-taken");
  if (tournament.entrants[at]?.asked?.id === partner.id) throw tournamentError("partner-asked");
  return withEntrant(tournament, at, { asked: { id: partner.id, name: partner.name } });
}

/** Brings back an entrant who had withdrawn. They play again from the next round. */
function broughtBack(tournament: Tournament, at: number): Tournament {
  const { people, removedBy } = tournament.entrants[at] as Entrant;
  if (removedBy) throw tournamentError("removed");
  if (isInLastRound(tournament)) throw tournamentError("too-late");
  const isUndecided = tournament.rounds
    .at(-1)
    ?.pairings.some(({ entrants, outcome }) => !outcome && entrants.includes(at));
  if (isUndecided) throw tournamentError("match-open");
  if (people.some(({ id }) => !id)) throw tournamentError("started");
  return { ...tournament, entrants: tournament.entrants.with(at, { people }) };
}

function askerOf(tournament: Tournament, askerId: string, userId: string): number {
  checkSigningUp(tournament);
  const at = entrantOf(tournament, askerId);
  if (tournament.entrants[at]?.asked?.id !== userId) throw tournamentError("not-asked");
  return at;
}

export function accept(before: Tournament, askerId: string, partner: Person): Tournament {
  const asker = askerOf(before, askerId, partner.id);
  if (isPaired(before, partner.id)) throw tournamentError("signed-up");
  const tournament = withNewcomer(before, partner);
  const own = entrantOf(tournament, partner.id);
  const people = [asker, own].flatMap((at) => tournament.entrants[at]?.people ?? []);
  return { ...tournament, entrants: tournament.entrants.with(asker, { people }).toSpliced(own, 1) };
}

export function decline(tournament: Tournament, askerId: string, userId: string): Tournament {
  return withEntrant(tournament, askerOf(tournament, askerId, userId), { asked: undefined });
}

function hasPlayedAll(tournament: Tournament, entrant: number): boolean {
  const pairings = tournament.rounds.at(-1)?.pairings ?? [];
  return isInLastRound(tournament) && pairings.every(({ entrants, outcome }) => outcome || !entrants.includes(entrant));
}

/**
 * Before the start, the person's partner stays in alone. After the start, the whole pair is withdrawn, and keeps its
 * results.
 */
export function withdraw(tournament: Tournament, userId: string, by?: Person): Tournament {
  if (tournament.ending) throw tournamentError("over");
  const at = entrantOf(tournament, userId);
  const entrant = tournament.entrants[at];
  // Someone who has left can still be removed, so that they cannot come back.
  const isRemoval = by !== undefined && by.id !== userId && !entrant?.removedBy;
  if (!entrant || (entrant.isWithdrawn && !isRemoval)) throw tournamentError("not-entered");
  if (hasPlayedAll(tournament, at)) throw tournamentError("all-played");
  if (hasStarted(tournament)) {
    const leaver = entrant.people.findIndex(({ id }) => id === userId);
    const removal = by && by.id !== userId && { removedBy: { id: by.id, name: by.name } };
    return withEntrant(tournament, at, { isWithdrawn: true, leaver, ...removal });
  }
  const people = entrant.people.filter(({ id }) => id !== userId);
  return { ...tournament, entrants: tournament.entrants.toSpliced(at, 1, ...(people.length > 0 ? [{ people }] : [])) };
}

/** Withdraws the person, if they are still taking part, and erases their id and name. */
export function withoutPerson(before: Tournament, userId: string): Tournament {
  const isStillIn = isTakingPart(before, userId) && !hasPlayedAll(before, entrantOf(before, userId));
  const tournament = isStillIn ? withdraw(before, userId) : before;
  const unnamed = (one: Person): Person => (one.id === userId ? { id: "", name: "" } : one);
  return {
    ...tournament,
    organiser: unnamed(tournament.organiser),
    ...(tournament.leftOver && { leftOver: unnamed(tournament.leftOver) }),
    ...(tournament.stoppedBy && { stoppedBy: unnamed(tournament.stoppedBy) }),
    rounds: tournament.rounds.map((round) => ({
      ...round,
      pairings: round.pairings.map((one) => (one.givenBy ? { ...one, givenBy: unnamed(one.givenBy) } : one)),
    })),
    entrants: tournament.entrants.map(({ asked, ...one }) => ({
      ...one,
      people: one.people.map(unnamed),
      ...(one.removedBy && { removedBy: unnamed(one.removedBy) }),
      ...(asked && asked.id !== userId && { asked }),
    })),
  };
}

/**
 * Closes sign-ups. Players with no partner are paired at random, and the entrants are shuffled to break the first ties.
 */
export function withListClosed(tournament: Tournament, random: Random): Tournament {
  checkSigningUp(tournament);
  const size = tournament.rules.partners ? 2 : 1;
  const groups = tournament.entrants.map(({ people }) => people);
  const alone = groups.filter(({ length }) => length < size).flat();
  const leftOver = alone.length % 2 === 1 ? alone.pop() : undefined;
  const lot = shuffled(alone, random);
  const drawn = Array.from({ length: lot.length / 2 }, (_, at) => lot.slice(2 * at, 2 * at + 2));
  const entrants: Entrant[] = [...groups.filter(({ length }) => length === size), ...drawn].map((people) => ({
    people,
  }));
  if (entrants.length < ENTRANTS.least) throw tournamentError(size === 2 ? "too-few-pairs" : "too-few");

  const enough = Math.max(3, Math.ceil(Math.log2(entrants.length)));
  const roundCount = Math.min(tournament.roundCount ?? enough, entrants.length - 1);
  return { ...tournament, entrants: shuffled(entrants, random), roundCount, ...(leftOver && { leftOver }) };
}
