// A tournament, whether a Swiss night or a league: who is in it, and the rounds so far. Its standings follow from those.

import type { PostingPermission } from "../../../platform/basics/channel.ts";
import type { Person } from "../../../platform/basics/person.ts";
import type { Problem } from "../../../platform/basics/refusal.ts";
import { Refusal } from "../../../platform/basics/refusal.ts";
import type { Rules } from "../../dominoes/rules/index.ts";

export const ENTRANTS = { least: 3, most: 64, mostInLeague: 20 };
export const MOST_DAYS = 14;
export const MINUTES = { least: 5, usual: 30, most: 120 };

/** A person or a pair. Someone forgotten has no id and no name. */
export interface Entrant {
  people: Person[];
  /** The person whom this entrant has asked to be their partner. It is kept only until the start. */
  asked?: Person;
  isWithdrawn?: boolean;
  /** The index in `people` of whoever withdrew or was removed. It is unset for a side that never came to its table. */
  leaver?: number;
  removedBy?: Person;
}

export const OUTCOMES = ["played", "reported", "forfeit", "awarded"] as const;

export interface Outcome {
  /** The winning side, or null if both lost. */
  winner: number | null;
  how: (typeof OUTCOMES)[number];
  /** Each side's score when the match ended. */
  scores: number[];
  /** A forfeit whose winner had made no move. It earns no title. */
  isWalkover?: boolean;
}

export interface Pairing {
  /** Each side's index in the tournament's `entrants`. */
  entrants: [number, number];
  outcome: Outcome | null;
  /** The table's own outcome, kept while a result given by the organiser replaces it. */
  overruled?: Outcome;
  givenBy?: Person;
  threadId?: string;
}

export interface Round {
  pairings: Pairing[];
  bye: number | null;
  /** Null until every table has been seated, and always in a league. */
  endsAt: number | null;
  isTimeUp?: boolean;
  /**
   * Set while a table waits because Pips cannot ping its player. `missing` has the permissions that Pips is known to
   * lack there.
   */
  heldUp?: { since: number; missing: PostingPermission[] };
  /** At a night in person, when the round began or last got a result. */
  quietSince?: number;
  /** When the round's last result came in. */
  overAt?: number;
  /** The tournament was stopped in the middle of this round, so the round does not count. */
  isVoid?: boolean;
}

/** What a league has from its start on. Its opened rounds are the tournament's `rounds`. */
export interface League {
  /** The matches of each round that has not opened yet, as the two sides' indexes in `entrants`. */
  upcoming: [number, number][][];
  startedAt: number;
  /** When the latest round opened, which an outage can make late. */
  openedAt: number;
  endsAt: number;
  /** The latest round whose time for a reminder has come. */
  remindedIn?: number;
  /** No more matches can be begun or reported. The end waits for those that have been. */
  isTimeUp?: boolean;
}

/** What the sides have done to get their own match settled. It is of use only until that match has a result. */
export interface Attempt extends MatchNumber {
  /** The latest table that was opened for it, which may have closed since. */
  tableId?: string;
  /** By side, when it first tried to play online, and when it did so again on another day. */
  triedAt: number[][];
  /** By side, how many scores it has reported. */
  reports: number[];
  disputedAt?: number;
}

export const REPORT_FATES = ["confirmed", "stood", "disputed", "dropped"] as const;

/** One side's word on how a match ended. It is kept until its message says what became of it. */
export interface Report extends MatchNumber {
  id: string;
  /** The side that made it. */
  side: number;
  /** By side. */
  scores: number[];
  madeAt: number;
  /** When the other side was pinged, put off by any time that Pips has been down since. */
  toldAt?: number;
  fate?: (typeof REPORT_FATES)[number];
}

export const TOURNAMENT_ENDINGS = ["finished", "stopped", "called-off"] as const;

export interface Tournament {
  name: string;
  organiser: Person;
  rules: Rules;
  minutes: number;
  /** The days between rounds. A tournament that has them is a league. */
  days?: number;
  /** It is played with real tiles, so Pips deals nothing. */
  isInPerson?: boolean;
  /** Null until the start, unless the organiser chose it. */
  roundCount: number | null;
  entrants: Entrant[];
  /** Those who have signed up since the start, and become entrants when the next round is seated. */
  latecomers?: Entrant[];
  /** The player who was left without a partner when pairs were drawn. */
  leftOver?: Person;
  rounds: Round[];
  league?: League;
  attempts?: Attempt[];
  reports?: Report[];
  /** The names of the notices that Discord has taken, about the latest round and the reports that are kept. */
  told?: string[];
  ending: (typeof TOURNAMENT_ENDINGS)[number] | null;
  stoppedBy?: Person;
  /**
   * Each entrant's place, and the entrants with the title. They are stored at the end, so that no later change of rules
   * alters them.
   */
  final?: { places: number[]; champions: number[] };
  createdAt: number;
  /** The round's deadline has already been extended for all of Pips's downtime before this time. */
  seenAt: number;
}

/** One match: its round and its table, each counted from 1. */
export interface MatchNumber {
  round: number;
  table: number;
}

export type TournamentSetup = Pick<Tournament, "name" | "rules" | "minutes" | "roundCount" | "days" | "isInPerson">;

export function newTournament({ id, name }: Person, setup: TournamentSetup, now: number): Tournament {
  return { ...setup, organiser: { id, name }, entrants: [], rounds: [], ending: null, createdAt: now, seenAt: now };
}

export function tournamentError(why: Extract<Problem, { kind: "tournament" }>["why"]): Refusal {
  return new Refusal({ kind: "tournament", why } as Problem);
}

export function hasStarted({ rounds }: Tournament): boolean {
  return rounds.length > 0;
}

/** Whether Pips seats each match at a table of its own. If not, the sides play when they like, or report a score. */
export function seatsItsTables({ days, isInPerson }: Tournament): boolean {
  return !days && !isInPerson;
}

export function isInLastRound({ rounds, roundCount }: Tournament): boolean {
  return rounds.length === roundCount;
}

/** The ids of those entrants' people, without anyone forgotten. */
export function idsOn({ entrants }: Tournament, wanted: number[]): string[] {
  return wanted.flatMap((at) => entrants[at]?.people ?? []).flatMap(({ id }) => id || []);
}

/** The person's index in `entrants`, or -1. */
export function entrantOf({ entrants }: Tournament, userId: string): number {
  return entrants.findIndex(({ people }) => people.some(({ id }) => id === userId));
}

/** A Swiss night takes new entrants until half of its rounds have been seated. */
export function takesLatecomers({ ending, days, rounds, roundCount }: Tournament): boolean {
  return !ending && !days && rounds.length > 0 && 2 * rounds.length < (roundCount ?? 0);
}

/** The latecomer who still had no partner when the list closed. */
export function leftOverLatecomer(tournament: Tournament): Person | undefined {
  return takesLatecomers(tournament) ? undefined : tournament.latecomers?.[0]?.people[0];
}

/** The entrant or waiting latecomer that the person is part of. */
export function entryOf(tournament: Tournament, userId: string): Entrant | undefined {
  const { entrants } = tournament;
  const latecomers = (takesLatecomers(tournament) && tournament.latecomers) || [];
  return [...entrants, ...latecomers].find(({ people }) => people.some(({ id }) => id === userId));
}

export function isTakingPart(tournament: Tournament, userId: string): boolean {
  const entrant = entryOf(tournament, userId);
  return !tournament.ending && entrant !== undefined && !entrant.isWithdrawn;
}

export function pairingAt({ rounds }: Tournament, { round, table }: MatchNumber): Pairing | undefined {
  return rounds[round - 1]?.pairings[table - 1];
}

export function withEntrant(tournament: Tournament, at: number, change: Partial<Entrant>): Tournament {
  const entrants = tournament.entrants.with(at, { ...(tournament.entrants[at] as Entrant), ...change });
  return { ...tournament, entrants };
}

export function withRound(tournament: Tournament, number: number, change: Partial<Round>): Tournament {
  const rounds = tournament.rounds.with(number - 1, { ...(tournament.rounds[number - 1] as Round), ...change });
  return { ...tournament, rounds };
}
