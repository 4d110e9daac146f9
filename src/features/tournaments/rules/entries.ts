// Signing up, finding a partner, and withdrawing.

import type { Person } from "../../../platform/basics/person.ts";
import { type Random, shuffled } from "../../../platform/basics/random.ts";
import { Refusal } from "../../../platform/basics/refusal.ts";
import { isLeague, wholeSchedule } from "./league.ts";
import type { Entrant, Tournament } from "./tournament.ts";
import {
  ENTRANTS,
  entrantOf,
  entryOf,
  hasStarted,
  isInLastRound,
  isTakingPart,
  takesLatecomers,
  tournamentError,
  withEntrant,
} from "./tournament.ts";

/** Changes the list on which people sign up. After the start, `change` is given the latecomers as the only entrants. */
function withList(before: Tournament, change: (list: Tournament) => Tournament): Tournament {
  const tournament = hasStarted(before)
    ? { ...before, latecomers: change({ ...before, entrants: before.latecomers ?? [] }).entrants }
    : change(before);
  const { entrants, latecomers = [], days, rules } = tournament;
  const most = days ? ENTRANTS.mostInLeague : ENTRANTS.most;
  if ([...entrants, ...latecomers].flatMap(({ people }) => people).length > most * (rules.partners ? 2 : 1))
    throw new Refusal({ kind: "tournament", why: "full", most });
  return tournament;
}

function checkSigningUp(tournament: Tournament): void {
  if (tournament.ending) throw tournamentError("over");
  if (hasStarted(tournament) && !takesLatecomers(tournament)) throw tournamentError("started");
}

/** Whether the person has been in a round's draw, so that their partner can no longer change. */
function isDrawn(tournament: Tournament, userId: string): boolean {
  return hasStarted(tournament) && entrantOf(tournament, userId) >= 0;
}

function isPaired(tournament: Tournament, userId: string): boolean {
  return tournament.entrants[entrantOf(tournament, userId)]?.people.length === 2;
}

/** Adds the person at the end, as entrants are kept in the order of signing up. */
function withNewcomer(tournament: Tournament, { id, name }: Person): Tournament {
  const { entrants } = tournament;
  if (entrantOf(tournament, id) >= 0) return tournament;
  return { ...tournament, entrants: [...entrants, { people: [{ id, name }] }] };
}

export function signUp(before: Tournament, person: Person, partner?: Person): Tournament {
  if (!before.ending && !before.days && !partner && entryOf(before, person.id)?.isWithdrawn)
    return broughtBack(before, entrantOf(before, person.id));
  checkSigningUp(before);
  if (isDrawn(before, person.id)) throw tournamentError("already-in");
  if (partner && isDrawn(before, partner.id)) throw tournamentError("partner-taken");
  // Naming someone who has asked for you is a yes.
  if (partner && entryOf(before, partner.id)?.asked?.id === person.id) return accept(before, partner.id, person);
  return withList(before, (list) => signedUp(list, person, partner));
}

/** Someone who has signed up alone may still ask for a partner. Until that one accepts, they count as alone. */
function signedUp(before: Tournament, person: Person, partner?: Person): Tournament {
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
  const at = entrantOf(tournament, askerId);
  if (tournament.entrants[at]?.asked?.id !== userId) throw tournamentError("not-asked");
  return at;
}

export function accept(tournament: Tournament, askerId: string, partner: Person): Tournament {
  checkSigningUp(tournament);
  if (isDrawn(tournament, partner.id)) throw tournamentError("already-in");
  return withList(tournament, (list) => paired(list, askerId, partner));
}

function paired(before: Tournament, askerId: string, partner: Person): Tournament {
  const asker = askerOf(before, askerId, partner.id);
  if (isPaired(before, partner.id)) throw tournamentError("signed-up");
  const tournament = withNewcomer(before, partner);
  const own = entrantOf(tournament, partner.id);
  const people = [asker, own].flatMap((at) => tournament.entrants[at]?.people ?? []);
  return { ...tournament, entrants: tournament.entrants.with(asker, { people }).toSpliced(own, 1) };
}

export function decline(tournament: Tournament, askerId: string, userId: string): Tournament {
  checkSigningUp(tournament);
  return withList(tournament, (list) => withEntrant(list, askerOf(list, askerId, userId), { asked: undefined }));
}

function hasPlayedAll(tournament: Tournament, entrant: number): boolean {
  const pairings = wholeSchedule(tournament).flat();
  const isAllPaired = isInLastRound(tournament) || isLeague(tournament);
  return (
    entrant >= 0 && isAllPaired && pairings.every(({ entrants, outcome }) => outcome || !entrants.includes(entrant))
  );
}

/**
 * Before the start, the person's partner stays in alone. After the start, the whole pair is withdrawn, and keeps its
 * results.
 */
export function withdraw(tournament: Tournament, userId: string, by?: Person): Tournament {
  if (tournament.ending) throw tournamentError("over");
  const [at, entrant] = [entrantOf(tournament, userId), entryOf(tournament, userId)];
  // Someone who has left can still be removed, so that they cannot come back.
  const isRemoval = by !== undefined && by.id !== userId && !entrant?.removedBy;
  if (!entrant || (entrant.isWithdrawn && !isRemoval)) throw tournamentError("not-entered");
  if (hasPlayedAll(tournament, at)) throw tournamentError("all-played");
  if (isDrawn(tournament, userId)) {
    const leaver = entrant.people.findIndex(({ id }) => id === userId);
    const removal = by && by.id !== userId && { removedBy: { id: by.id, name: by.name } };
    return withEntrant(tournament, at, { isWithdrawn: true, leaver, ...removal });
  }
  const people = entrant.people.filter(({ id }) => id !== userId);
  const rest = people.length > 0 ? [{ people }] : [];
  return withList(tournament, (list) => ({
    ...list,
    entrants: list.entrants.flatMap((one) => (one === entrant ? rest : one)),
  }));
}

/** Withdraws the person, if they are still taking part, and erases their id and name. */
export function withoutPerson(before: Tournament, userId: string): Tournament {
  const isStillIn = isTakingPart(before, userId) && !hasPlayedAll(before, entrantOf(before, userId));
  const tournament = isStillIn ? withdraw(before, userId) : before;
  const unnamed = (one: Person): Person => (one.id === userId ? { id: "", name: "" } : one);
  const cleared = ({ asked, ...one }: Entrant): Entrant => ({
    ...one,
    people: one.people.map(unnamed),
    ...(one.removedBy && { removedBy: unnamed(one.removedBy) }),
    ...(asked && asked.id !== userId && { asked }),
  });
  return {
    ...tournament,
    organiser: unnamed(tournament.organiser),
    ...(tournament.leftOver && { leftOver: unnamed(tournament.leftOver) }),
    ...(tournament.stoppedBy && { stoppedBy: unnamed(tournament.stoppedBy) }),
    rounds: tournament.rounds.map((round) => ({
      ...round,
      pairings: round.pairings.map((one) => (one.givenBy ? { ...one, givenBy: unnamed(one.givenBy) } : one)),
    })),
    entrants: tournament.entrants.map(cleared),
    ...(tournament.latecomers && { latecomers: tournament.latecomers.map(cleared) }),
  };
}

/** The whole entrants on a list. Those with no partner are paired in the order that `arrange` gives, but for an odd last one. */
function completed(
  list: Entrant[],
  { partners }: Tournament["rules"],
  arrange = (alone: Person[]): Person[] => alone,
): { entrants: Entrant[]; leftOver: Person | undefined } {
  const groups = list.map(({ people }) => people);
  const alone = groups.filter(({ length }) => partners && length === 1).flat();
  const leftOver = alone.length % 2 === 1 ? alone.pop() : undefined;
  const lot = arrange(alone);
  const drawn = Array.from({ length: lot.length / 2 }, (_, at) => lot.slice(2 * at, 2 * at + 2));
  const whole = groups.filter(({ length }) => !partners || length === 2);
  return { entrants: [...whole, ...drawn].map((people) => ({ people })), leftOver };
}

/** Closes sign-ups. Players with no partner are paired at random, and the entrants are shuffled to break the first ties. */
export function withListClosed(tournament: Tournament, random: Random): Tournament {
  if (tournament.ending) throw tournamentError("over");
  if (hasStarted(tournament)) throw tournamentError("under-way");
  const { entrants, leftOver } = completed(tournament.entrants, tournament.rules, (alone) => shuffled(alone, random));
  if (entrants.length < ENTRANTS.least) throw tournamentError(tournament.rules.partners ? "too-few-pairs" : "too-few");
  return { ...tournament, entrants: shuffled(entrants, random), ...(leftOver && { leftOver }) };
}

/** Latecomers with no partner are paired in the order of coming, and an odd one waits on. */
export function withLatecomersEntered(tournament: Tournament): Tournament {
  const { latecomers, rules } = tournament;
  if (!latecomers) return tournament;
  const { entrants, leftOver } = completed(latecomers, rules);
  const waiting = latecomers.filter(({ people }) => leftOver && people.includes(leftOver));
  return { ...tournament, entrants: [...tournament.entrants, ...entrants], latecomers: waiting };
}
