import { hasSpinner, openEnds } from "../match/layout.ts";
import { type Rules, sideOf, targetOf } from "../match/rules.ts";
import { scoreHand } from "../match/scoring.ts";
import type { Move } from "../match/state.ts";
import { dominoOf, suit, TILES, type Tile, type TileSet } from "../match/tile.ts";
import type { View } from "../match/view.ts";
import type { Guess } from "./guess.ts";

export const WEIGHT: number[] = TILES.map((tile) => dominoOf(tile).weight);
export const MINOR: number[] = TILES.map((tile) => dominoOf(tile).minor);

export function lowestIn(set: TileSet): Tile {
  return 31 - Math.clz32(set & -set);
}

function pipsOfSet(set: TileSet): number {
  let sum = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) sum += WEIGHT[lowestIn(rest)] as number;
  return sum;
}

/**
 * The rest of one hand, played in place on bit sets: the computer plays thousands for each move, which `applyMove`
 * is too slow for. A property test holds the two to the same rules.
 */
export class Playout {
  turn: number;
  isOver = false;
  /** The pips of each open end. */
  ends: number[] = [];
  /** For each seat, the tiles that it is known not to hold. */
  lacks: TileSet[] = [];
  hands: TileSet[] = [];
  scores: number[] = [];
  readonly rules: Rules;
  #counts: number[] = [];
  #boneyard: Tile[] = [];
  #spinner = -1;
  /** The sides of a double at the root that are not yet covered, one bit for each end. */
  #bare = 0;
  readonly #start: { ends: number[]; counts: number[]; lacks: TileSet[]; spinner: number; bare: number };

  constructor(private readonly view: View) {
    const { layout, rules } = view;
    this.rules = rules;
    this.turn = view.turn;
    const ends = layout ? openEnds(layout, rules.game) : [];
    const isSpun = layout !== null && hasSpinner(layout, rules.game);
    this.#start = {
      ends: ends.map(({ pips }) => pips),
      counts: ends.map(({ counts }) => counts),
      lacks: view.ruledOut.map((known) => known.reduce((common, cannotBe) => common & cannotBe, -1)),
      spinner: isSpun ? layout.root[0] : -1,
      bare: isSpun ? (layout.arms[0]?.length ? 0 : 1) | (layout.arms[1]?.length ? 0 : 2) : 0,
    };
  }

  /** Goes back to the view's position, with the hidden tiles as guessed. */
  begin({ hands, boneyard }: Guess): this {
    this.turn = this.view.turn;
    this.isOver = false;
    this.hands = hands.slice();
    this.scores = this.view.scores.slice();
    this.ends = this.#start.ends.slice();
    this.lacks = this.#start.lacks.slice();
    this.#counts = this.#start.counts.slice();
    this.#spinner = this.#start.spinner;
    this.#bare = this.#start.bare;
    this.#boneyard = this.rules.game === "block" ? [] : boneyard.toReversed();
    return this;
  }

  /** What a play would score in All Fives. */
  pointsFor(tile: Tile, end: number): number {
    if (this.rules.game !== "fives") return 0;
    let total = WEIGHT[tile] as number;
    if (this.ends.length > 0) {
      const outer = total - (this.ends[end] as number);
      total = outer === this.ends[end] ? 2 * outer : outer;
      for (let other = 0; other < this.ends.length; other++) if (other !== end) total += this.#counts[other] as number;
      if (this.#bare === 3) total += this.#spinner;
    }
    return total % 5 === 0 ? total : 0;
  }

  play({ tile, end }: Move): void {
    const seat = this.turn;
    this.#score(seat, this.pointsFor(tile, end));
    this.#lay(tile, end);
    this.hands[seat] = (this.hands[seat] as TileSet) & ~(1 << tile);
    if (this.isOver) return;
    if (this.hands[seat] === 0) this.#end(seat);
    else this.#passTurn();
  }

  #lay(tile: Tile, end: number): void {
    const weight = WEIGHT[tile] as number;
    const minor = MINOR[tile] as number;
    const isDouble = weight === 2 * minor;
    const isFirst = this.ends.length === 0;
    if (isFirst) {
      this.ends = [minor, weight - minor];
      this.#counts = [minor, weight - minor];
    } else {
      const outer = weight - (this.ends[end] as number);
      this.ends[end] = outer;
      this.#counts[end] = isDouble ? weight : outer;
    }
    if (this.#bare & (1 << end)) {
      this.#bare &= ~(1 << end);
      if (this.#bare !== 0) this.#counts[1 - end] = 2 * this.#spinner;
      else {
        this.ends.push(this.#spinner, this.#spinner);
        this.#counts.push(0, 0);
      }
    } else if (isDouble && this.#spinner < 0 && this.rules.game === "fives") {
      this.#spinner = minor;
      this.#bare = isFirst ? 3 : 1 << end;
    }
  }

  #passTurn(): void {
    let fitting = 0;
    for (const pips of this.ends) fitting |= suit(pips);
    for (let step = 0; step < this.rules.seats; step++) {
      const seat = (this.turn + 1) % this.rules.seats;
      this.turn = seat;
      let hand = this.hands[seat] as TileSet;
      if (hand & fitting) return;
      this.lacks[seat] = this.#boneyard.length > 0 ? fitting : (this.lacks[seat] as TileSet) | fitting;
      while (!(hand & fitting) && this.#boneyard.length > 0) hand |= 1 << (this.#boneyard.pop() as Tile);
      this.hands[seat] = hand;
      if (hand & fitting) return;
    }
    this.#end(null);
  }

  #end(wentOut: number | null): void {
    const { winner, points } = scoreHand(this.rules, this.hands.map(pipsOfSet), wentOut);
    if (winner !== null) this.#score(winner, points);
    this.isOver = true;
  }

  #score(seat: number, points: number): void {
    const side = sideOf(this.rules, seat);
    this.scores[side] = (this.scores[side] as number) + points;
    if ((this.scores[side] as number) >= targetOf(this.rules.game)) this.isOver = true;
  }
}
