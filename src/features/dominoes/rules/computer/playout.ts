import { openEnds } from "../match/layout.ts";
import type { Bonus, RuleSet, Rules } from "../match/rules.ts";
import { roundOfPassesBonus, ruleSetOf, sideOf, targetOf } from "../match/rules.ts";
import { finishBonus, type GoingOut, scoreHand, scorePlay, scoresAfter } from "../match/scoring.ts";
import type { SeatView } from "../match/seat-view.ts";
import type { Move } from "../match/state.ts";
import type { Tile, TileSet } from "../match/tile.ts";
import { suit } from "../match/tile.ts";
import { MINOR, pipsOfSet, WEIGHT, without } from "./bits.ts";
import type { Guess } from "./guess.ts";

const NONE = -1;
/** A bit for end 0 and a bit for end 1. */
const BOTH_SIDES = 0b11;
/** Four ends count at most 12 each. */
const TOTALS = Array.from({ length: 4 * 12 + 1 }, (_, total) => total);

/** What every playout from one view begins with. */
interface Start {
  ends: number[];
  counts: number[];
  lacks: TileSet[];
  rootDouble: number;
  bareSides: number;
}

function startOf({ layout, rules, ruledOut }: SeatView): Start {
  const ends = layout ? openEnds(layout, rules) : [];
  const start = {
    ends: ends.map(({ pips }) => pips),
    counts: ends.map(({ counts }) => counts),
    lacks: ruledOut.map((known) => known.reduce((common, cannotBe) => common & cannotBe, -1)),
    rootDouble: NONE,
    bareSides: 0,
  };
  if (layout && layout.root[0] === layout.root[1]) {
    start.rootDouble = layout.root[0];
    for (const side of [0, 1]) if (layout.arms[side]?.length === 0) start.bareSides |= 1 << side;
  }
  return start;
}

/**
 * The rest of one hand, played in place on bit sets. The computer plays thousands of these for each move, and
 * `applyMove` is too slow for that. Both read the same rule set, and a property test checks that they give the same
 * results.
 */
export class Playout {
  turn: number;
  isOver = false;
  /** The side that won the hand. Null until then, and after a tie. */
  handWinner: number | null = null;
  /** The pips of each open end. */
  ends: number[] = [];
  /** For each seat, the tiles that it is known not to hold. */
  lacks: TileSet[] = [];
  hands: TileSet[] = [];
  scores: number[] = [];
  readonly rules: Rules;
  readonly roundOfPassesBonus: Bonus | null;
  readonly hasFinishBonuses: boolean;
  /** What each open end adds to their total. */
  #counts: number[] = [];
  /** Tiles are drawn from the end of this list. */
  #boneyard: Tile[] = [];
  /** The pips of one half of a double at the root: one that was led, or the spinner. */
  #rootDouble = NONE;
  /** The root double's sides that are not yet covered, one bit for each end. */
  #bareSides = 0;
  readonly #ruleSet: RuleSet;
  readonly #target: number;
  /** What a play scores, for each total of the open ends. Null if plays score nothing. */
  readonly #pointsByTotal: number[] | null;
  readonly #start: Start;

  constructor(private readonly view: SeatView) {
    this.rules = view.rules;
    this.turn = view.turn;
    this.#ruleSet = ruleSetOf(view.rules);
    this.roundOfPassesBonus = roundOfPassesBonus(view.rules);
    this.hasFinishBonuses = Object.keys(this.#ruleSet.finishBonuses).length > 0;
    this.#target = targetOf(view.rules);
    this.#pointsByTotal = this.#ruleSet.playScoring && TOTALS.map((total) => scorePlay(this.#ruleSet, total));
    this.#start = startOf(view);
  }

  /** Goes back to the view's position, with the hidden tiles as guessed. */
  begin({ hands, boneyard }: Guess): this {
    this.turn = this.view.turn;
    this.isOver = false;
    this.handWinner = null;
    this.hands = hands.slice();
    this.scores = this.view.scores.slice();
    this.ends = this.#start.ends.slice();
    this.lacks = this.#start.lacks.slice();
    this.#counts = this.#start.counts.slice();
    this.#rootDouble = this.#start.rootDouble;
    this.#bareSides = this.#start.bareSides;
    this.#boneyard = this.#ruleSet.draws ? boneyard.toReversed() : [];
    return this;
  }

  /** What a play would score at once. */
  pointsFor(tile: Tile, end: number): number {
    return this.#pointsByTotal ? (this.#pointsByTotal[this.#totalAfter(tile, end)] as number) : 0;
  }

  play({ tile, end }: Move): void {
    const seat = this.turn;
    this.#score(seat, this.pointsFor(tile, end));
    this.hands[seat] = without(this.hands[seat] as TileSet, tile);
    const isOut = this.hands[seat] === 0;
    const bonus = isOut ? finishBonus(this.#ruleSet, tile, this.ends) : undefined;
    this.#lay(tile, end);
    if (this.isOver) return;
    if (isOut) this.#endHand({ seat, bonus });
    else this.#passTurn();
  }

  #totalAfter(tile: Tile, end: number): number {
    const weight = WEIGHT[tile] as number;
    if (this.ends.length === 0) return weight;
    const inner = this.ends[end] as number;
    const isDouble = weight === 2 * inner;
    let total = isDouble ? weight : weight - inner;
    for (let other = 0; other < this.ends.length; other++) if (other !== end) total += this.#counts[other] as number;
    // The root double's other side has counted one half so far, and will now count both.
    return this.#bareSides === BOTH_SIDES ? total + this.#rootDouble : total;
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

    const becomesRoot = isDouble && this.#rootDouble === NONE && (isFirst || this.#ruleSet.hasSpinner);
    if (becomesRoot) {
      this.#rootDouble = minor;
      this.#bareSides = isFirst ? BOTH_SIDES : 1 << end;
    } else if (this.#bareSides & (1 << end)) this.#coverSide(end);
  }

  /** With one side covered, the other counts both halves. With both covered, a spinner's two ends open. */
  #coverSide(side: number): void {
    this.#bareSides &= ~(1 << side);
    if (this.#bareSides !== 0) {
      this.#counts[1 - side] = 2 * this.#rootDouble;
    } else if (this.#ruleSet.hasSpinner) {
      this.ends.push(this.#rootDouble, this.#rootDouble);
      this.#counts.push(0, 0);
    }
  }

  #passTurn(): void {
    let fitting = 0;
    for (const pips of this.ends) fitting |= suit(pips);
    for (let step = 0; step < this.rules.seats; step++) {
      this.turn = (this.turn + 1) % this.rules.seats;
      const canPlay = (this.hands[this.turn] as TileSet) & fitting || this.#drawFor(this.turn, fitting);
      if (!canPlay) continue;
      const haveOthersPassed = step === this.rules.seats - 1;
      if (haveOthersPassed && this.roundOfPassesBonus) this.#score(this.turn, this.roundOfPassesBonus.points);
      return;
    }
    this.#endHand(null);
  }

  /** Draws until the seat has a fitting tile, and returns whether it found one. */
  #drawFor(seat: number, fitting: TileSet): boolean {
    // A seat that draws may get tiles that it was known to lack.
    const stillLacks = this.#boneyard.length > 0 ? 0 : (this.lacks[seat] as TileSet);
    this.lacks[seat] = stillLacks | fitting;
    let hand = this.hands[seat] as TileSet;
    while (!(hand & fitting) && this.#boneyard.length > 0) hand |= 1 << (this.#boneyard.pop() as Tile);
    this.hands[seat] = hand;
    return (hand & fitting) !== 0;
  }

  #endHand(out: GoingOut | null): void {
    const { winner, points } = scoreHand(this.rules, this.hands.map(pipsOfSet), out);
    this.isOver = true;
    if (winner === null) return;
    this.handWinner = sideOf(this.rules, winner);
    this.#score(winner, points);
  }

  #score(seat: number, points: number): void {
    const side = sideOf(this.rules, seat);
    if (points > 0) this.scores = scoresAfter(this.#ruleSet, this.scores, side, points);
    if ((this.scores[side] as number) >= this.#target) this.isOver = true;
  }
}
