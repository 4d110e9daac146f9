import type { Person } from "../../../../platform/basics/person.ts";
import type { SeasonPot } from "./seasons.ts";

export interface Standing extends Person {
  pot: number;
  refills: number;
}

export type Placed<Row extends Standing = Standing> = Row & { place: number; isTied: boolean };

export interface FullStanding extends Standing {
  place: number;
  bets: number;
}

/** Largest pot first, without the empty ones. Equal pots share a place, and the next place is skipped. */
export class Ranking<Row extends Standing = Standing> {
  readonly #inOrder: Row[];

  constructor(rows: Row[]) {
    this.#inOrder = rows.filter(({ pot }) => pot > 0).sort(compare);
  }

  get inOrder(): readonly Row[] {
    return this.#inOrder;
  }

  get length(): number {
    return this.#inOrder.length;
  }

  slice(start: number, end: number): Placed<Row>[] {
    return this.#inOrder.slice(start, end).map((row) => this.#placed(row));
  }

  /** Where a row of this ranking stands. An empty pot has no place. */
  placeOf(row: Row | undefined): Placed<Row> | undefined {
    return row?.pot ? this.#placed(row) : undefined;
  }

  /** Takes one player's old row out and puts their new one in. Either may be missing. */
  replace(old: Row | undefined, row: Row | undefined): void {
    const rows = this.#inOrder;
    let at = old?.pot ? this.#countWhile((other) => compare(other, old) < 0) : rows.length;
    if (!row?.pot) return void rows.splice(at, 1);
    const ahead = this.#countWhile((other) => compare(other, row) < 0);
    // Only the players who are passed move, which for most bets is a small part of a large server.
    for (; at > ahead; at--) rows[at] = rows[at - 1] as Row;
    for (; at < ahead - 1; at++) rows[at] = rows[at + 1] as Row;
    rows[at] = row;
  }

  /** How many rows at the top pass the test, by bisection. */
  #countWhile(isAhead: (row: Row) => boolean): number {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (isAhead(this.#inOrder[middle] as Row)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #placed(row: Row): Placed<Row> {
    const above = this.#countWhile(({ pot }) => pot > row.pot);
    return { ...row, place: above + 1, isTied: this.#inOrder[above + 1]?.pot === row.pot };
  }
}

/** The id settles the order of a tie, so that each player has one position. */
function compare(one: Standing, other: Standing): number {
  return other.pot - one.pot || one.refills - other.refills || (one.id < other.id ? -1 : Number(one.id > other.id));
}

/** This season's standings, of those who have bet in it or whose pot a moderator has set. */
export function seasonRanking<Row extends Standing & Pick<SeasonPot, "part">>(pots: Row[]): Ranking<Row> {
  return new Ranking(pots.filter(takesPart));
}

export function takesPart({ part }: Pick<SeasonPot, "part">): boolean {
  return part !== "none";
}
