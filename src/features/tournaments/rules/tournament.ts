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
  /** The person whom this entrant has asked to be their partner. It is kept only until the start. */
  asked?: Person;
  isWithdrawn?: boolean;
  /** The index in `people` of whoever withdrew or was removed. It is unset for a side that never came to its table. */
  leaver?: number;
  removedBy?: Person;
}

export const OUTCOMES = ["played", "forfeit", "awarded"] as const;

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
  /** Null until every table has been seated. */
  endsAt: number | null;
  isTimeUp?: boolean;
  /**
   * Set while a table waits because Pips cannot ping its player. `missing` has the permissions that Pips is known to
   * lack there.
   */
  heldUp?: { since: number; missing: PostingPermission[] };
  /** When the round's last result came in. */
  overAt?: number;
  /** The tournament was stopped in the middle of this round, so the round does not count. */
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
  /** The player who was left without a partner when pairs were drawn. */
  leftOver?: Person;
  rounds: Round[];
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

/** The person's index in `entrants`, or -1. */
export function entrantOf({ entrants }: Tournament, userId: string): number {
  return entrants.findIndex(({ people }) => people.some(({ id }) => id === userId));
}

/** Whether the person is still in this tournament, which keeps them from entering another. */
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
