// A Swiss tournament: who is in it, and the rounds so far. Its standings follow from those.

import type { PostingPermission } from "../../../platform/basics/channel.ts";
import type { Person } from "../../../platform/basics/person.ts";
import type { Problem } from "../../../platform/basics/refusal.ts";
import { Refusal } from "../../../platform/basics/refusal.ts";
import type { Rules } from "../../dominoes/rules/index.ts";

export const ENTRANTS = { least: 3, most: 64 };
export const MINUTES = { least: 5, usual: 30, most: 120 };

/** A person or a pair. Someone forgotten has no id and no name. */
export interface Entrant {
  people: Person[];
  /** Whom they have asked to be their partner, until the start. */
  asked?: Person;
  isWithdrawn?: boolean;
  /** Which of its people withdrew or was removed. A side that never came to its table has none. */
  leaver?: number;
  removedBy?: Person;
}

export const OUTCOMES = ["played", "forfeit", "awarded"] as const;

export interface Outcome {
  /** The side, or null if both lost. */
  winner: number | null;
  how: (typeof OUTCOMES)[number];
  /** By side, as the match stood when it ended. */
  scores: number[];
  /** A forfeit whose winner had made no move. It earns no title. */
  isWalkover?: boolean;
}

export interface Pairing {
  /** By side, their places in the tournament's entrants. */
  entrants: [number, number];
  outcome: Outcome | null;
  /** What the table itself gave, while the organiser's `result` stands in its place. */
  overruled?: Outcome;
  givenBy?: Person;
  threadId?: string;
}

export interface Round {
  pairings: Pairing[];
  bye: number | null;
  /** Null until every table has been seated. */
  endsAt: number | null;
  isTimeUp?: boolean;
  /** A table waits because Pips cannot tell its player. `missing` is what Pips is known to lack there. */
  heldUp?: { since: number; missing: PostingPermission[] };
  /** When its last result came. */
  overAt?: number;
  /** The tournament was stopped in the middle of it, so it counts for nothing. */
  isVoid?: boolean;
}

export const TOURNAMENT_ENDINGS = ["finished", "stopped", "called-off"] as const;

export interface Tournament {
  name: string;
  organiser: Person;
  rules: Rules;
  minutes: number;
  /** Null until the start, unless the organiser chose it. */
  roundCount: number | null;
  entrants: Entrant[];
  /** For whom the lot had no partner. */
  leftOver?: Person;
  rounds: Round[];
  ending: (typeof TOURNAMENT_ENDINGS)[number] | null;
  stoppedBy?: Person;
  /** Kept from its end, so that no later rule changes it: each entrant's place, and the entrants with the title. */
  final?: { places: number[]; champions: number[] };
  createdAt: number;
  /** The round's minutes allow for all the time before this when Pips could not answer. */
  seenAt: number;
}

/** One match: its round and its table, each counted from 1. */
export interface MatchNumber {
  round: number;
  table: number;
}

export type TournamentSetup = Pick<Tournament, "name" | "rules" | "minutes" | "roundCount">;

export function newTournament({ id, name }: Person, setup: TournamentSetup, now: number): Tournament {
  return { ...setup, organiser: { id, name }, entrants: [], rounds: [], ending: null, createdAt: now, seenAt: now };
}

export function tournamentError(why: Extract<Problem, { kind: "tournament" }>["why"]): Refusal {
  return new Refusal({ kind: "tournament", why } as Problem);
}

export function hasStarted({ rounds }: Tournament): boolean {
  return rounds.length > 0;
}

export function isInLastRound({ rounds, roundCount }: Tournament): boolean {
  return rounds.length === roundCount;
}

/** The ids of those entrants' people, without anyone forgotten. */
export function idsOn({ entrants }: Tournament, wanted: number[]): string[] {
  return wanted.flatMap((at) => entrants[at]?.people ?? []).flatMap(({ id }) => id || []);
}

/** Their place in the entrants, or -1. */
export function entrantOf({ entrants }: Tournament, userId: string): number {
  return entrants.findIndex(({ people }) => people.some(({ id }) => id === userId));
}

/** Whether it keeps them out of another tournament. */
export function isTakingPart(tournament: Tournament, userId: string): boolean {
  const entrant = tournament.entrants[entrantOf(tournament, userId)];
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
