// What a person's matches in one server add up to.

import type { Person } from "../../../../platform/basics/person.ts";
import { withPlaces } from "../../../../platform/basics/ranked.ts";
import type { Level } from "../computer/computer.ts";
import type { RatingChange } from "../table/table.ts";
import type { Placing } from "./placing.ts";
import { hasWon } from "./placing.ts";
import type { RankedSide, Skill } from "./skill.ts";
import { NEW_SKILL, ratingOf, skillAfter } from "./skill.ts";

export const LISTED_AFTER = 3;
export const PROVISIONAL_UNTIL = 10;
export const KEPT_RIVALS = 100;

export interface Tally {
  matches: number;
  wins: number;
}

/** Counts the rated matches in which this person's side finished above, or below, another person's. */
export interface Rivalry {
  id: string;
  wins: number;
  losses: number;
}

export interface Career {
  name: string;
  skill: Skill;
  rated: Tally;
  /** The most recent opponents come last. */
  rivals: Rivalry[];
  againstComputer: Partial<Record<Level, Tally>>;
  /** The games that they have won by play, with no hint. */
  gamesWon?: string[];
}

const NO_MATCHES: Tally = { matches: 0, wins: 0 };
export const NEW_CAREER: Career = { name: "", skill: NEW_SKILL, rated: NO_MATCHES, rivals: [], againstComputer: {} };

/** A seat's placing, with its player's career before the match. */
export interface Entrant extends Placing {
  career: Career;
}

export function isRated(entrants: Placing[]): boolean {
  return entrants.every(({ person }) => person !== null);
}

export function careerAfter(entrant: Entrant, entrants: Entrant[], level: Level): Career {
  // Prefer the career's name: it follows every change of name, while the seat's may be out of date.
  const career = { ...entrant.career, name: entrant.career.name || (entrant.person?.name ?? "") };
  const counted = ({ matches, wins } = NO_MATCHES): Tally => ({
    matches: matches + 1,
    wins: wins + Number(hasWon(entrant)),
  });
  if (!isRated(entrants)) {
    return {
      ...career,
      againstComputer: { ...career.againstComputer, [level]: counted(career.againstComputer[level]) },
    };
  }
  return {
    ...career,
    skill: ratedSkill(entrant, entrants),
    rated: counted(career.rated),
    rivals: entrants.reduce((rivals, other) => withMeeting(rivals, entrant, other), career.rivals),
  };
}

function ratedSkill({ career, side, hasForfeited }: Entrant, entrants: Entrant[]): Skill {
  const sides: RankedSide[] = [];
  for (const one of entrants) {
    sides[one.side] = { rank: one.rank, skills: [...(sides[one.side]?.skills ?? []), one.career.skill] };
  }
  const { mu, sigma } = skillAfter(career.skill, sides[side] as RankedSide, sides);
  // A forfeit never raises a rating. Otherwise a player could gain by leaving, and so tying for last with a stronger
  // side.
  return { mu: hasForfeited ? Math.min(mu, career.skill.mu) : mu, sigma };
}

function withMeeting(rivals: Rivalry[], own: Placing, other: Placing): Rivalry[] {
  const id = other.person?.id;
  const above = own.rank < other.rank ? own : other;
  if (!id || other.rank === own.rank || above.hasForfeited) return rivals;
  const { wins = 0, losses = 0 } = rivals.find((one) => one.id === id) ?? {};
  const met = own.rank < other.rank ? { id, wins: wins + 1, losses } : { id, wins, losses: losses + 1 };
  return [...rivals.filter((one) => one.id !== id), met].slice(-KEPT_RIVALS);
}

export function ratingChange(entrant: Entrant, after: Career, seat: number): RatingChange {
  const rating = ratingOf(after.skill);
  const change = rating - ratingOf(entrant.career.skill);
  return { seat, rating, change, hasForfeited: entrant.hasForfeited };
}

export function withoutRival(career: Career, userId: string): Career {
  return { ...career, rivals: career.rivals.filter(({ id }) => id !== userId) };
}

export interface RatedPerson extends Person, Tally {
  rating: number;
}

export function isProvisional({ matches }: Tally): boolean {
  return matches < PROVISIONAL_UNTIL;
}

/** Highest first, with provisional ratings after the others. Equal ratings share a place, and the next is skipped. */
export function ladderOf(people: RatedPerson[]): (RatedPerson & { place: number })[] {
  const byRating = (one: RatedPerson, other: RatedPerson): number =>
    Number(isProvisional(one)) - Number(isProvisional(other)) || other.rating - one.rating;
  const listed = people.filter(({ matches }) => matches >= LISTED_AFTER);
  return withPlaces(
    listed.sort((one, other) => other.matches - one.matches),
    byRating,
  );
}

/** Resets the rating to a newcomer's. Results against the computer stay. */
export function withoutRating(career: Career): Career {
  return { ...career, skill: NEW_SKILL, rated: NO_MATCHES, rivals: [] };
}
