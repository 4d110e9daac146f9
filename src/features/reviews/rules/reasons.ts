// Why another move was better than the one played: a fact that the player could see, or else how the playouts ended.

import type { Move } from "../../dominoes/rules/index.ts";
import {
  dominoesIn,
  dominoOf,
  isWithin,
  lackedBy,
  layoutAfter,
  NUMBERS,
  openEnds,
  playPoints,
  ruleSetOf,
  type SeatView,
  setOf,
  sizeOf,
  suit,
  TILES,
  type Tile,
  type TileSet,
  without,
} from "../../dominoes/rules/index.ts";
import type { Outlook } from "./worth.ts";

export type Fact =
  /** What each move scores at once. */
  | { kind: "scores"; better: number; played: number }
  /** The better move leaves only these numbers, which the next seat lacks. */
  | { kind: "blocks"; seat: number; numbers: number[] }
  /** The played move leaves a number that the partner lacks, and the better one leaves none. */
  | { kind: "partner-lacks"; seat: number; pips: number }
  /** The better move leaves an end that only the player's own tiles fit. */
  | { kind: "own-end"; pips: number }
  /** The played move kept this double. `others` is how many other tiles of its number are not yet on the table. */
  | { kind: "kept-double"; tile: Tile; others: number }
  /** How many of the player's tiles fit the ends that each move leaves. */
  | { kind: "fits"; better: number; played: number }
  /** The better move leaves a number that the next seat lacks, and the played one leaves none. */
  | { kind: "rival-lacks"; seat: number; pips: number }
  /** The better move's tile is heavier by this many pips. */
  | { kind: "sheds"; pips: number }
  /** The played tile was the player's last with this number, and the better move gives up no number. */
  | { kind: "last-of-number"; pips: number };

export type Reason =
  | Fact
  /** How many playouts in 100 each move wins. */
  | { kind: "wins-match" | "wins-hand"; better: number; played: number }
  /** Each move's mean gain in the playouts. */
  | { kind: "gains"; better: number; played: number };

/** A double risks being stranded when at most this many other tiles of its number are unplayed. */
const FEW_OTHERS = 3;
/** Smaller differences than these explain nothing. */
const LEAST_DIFFERENCE = { pips: 3, tiles: 2, winsIn100: 3 };

/** What a move leaves. */
interface Left {
  tile: Tile;
  points: number;
  /** The numbers on the open ends, without repeats. */
  numbers: number[];
  kept: TileSet;
  /** The tiles that are not on the table. */
  unplayed: TileSet;
}

type Check = (better: Left, played: Left, view: SeatView) => Fact | false;

function leftBy(view: SeatView, move: Move): Left {
  const layout = layoutAfter(view, move);
  const [ends, laid] = [openEnds(layout, view.rules), dominoesIn(layout)];
  return {
    tile: move.tile,
    points: playPoints(layout, view.rules),
    numbers: NUMBERS.filter((number) => ends.some(({ pips }) => pips === number)),
    kept: without(setOf(view.tiles), move.tile),
    unplayed: setOf(TILES.filter((tile) => laid.every((one) => one.compareTo(dominoOf(tile)) !== 0))),
  };
}

function seatAfter({ turn, rules }: SeatView, steps: number): number {
  return (turn + steps) % rules.seats;
}

/** The first number of a kind that one move leaves open, if the other leaves none of that kind. */
function onlyAfter(one: Left, other: Left, isOfKind: (pips: number, left: Left) => boolean): number | undefined {
  if (other.numbers.some((pips) => isOfKind(pips, other))) return undefined;
  return one.numbers.find((pips) => isOfKind(pips, one));
}

const scores: Check = (better, played) =>
  better.points > played.points && { kind: "scores", better: better.points, played: played.points };

const blocks: Check = (better, played, view) => {
  const seat = seatAfter(view, 1);
  const doesBlock = ({ numbers }: Left): boolean => numbers.every((pips) => lackedBy(view, seat).includes(pips));
  return doesBlock(better) && !doesBlock(played) && { kind: "blocks", seat, numbers: better.numbers };
};

const partnerLacks: Check = (better, played, view) => {
  if (!view.rules.partners) return false;
  const seat = seatAfter(view, 2);
  const pips = onlyAfter(played, better, (number) => lackedBy(view, seat).includes(number));
  return pips !== undefined && { kind: "partner-lacks", seat, pips };
};

const ownEnd: Check = (better, played) => {
  const pips = onlyAfter(
    better,
    played,
    (number, { kept, unplayed }) => (kept & suit(number)) !== 0 && isWithin(unplayed & suit(number), kept),
  );
  return pips !== undefined && { kind: "own-end", pips };
};

const keptDouble: Check = ({ tile }, played) => {
  const { isDouble, major } = dominoOf(tile);
  if (!isDouble || dominoOf(played.tile).isDouble) return false;
  const others = sizeOf(without(played.unplayed & suit(major), tile));
  return others <= FEW_OTHERS && { kind: "kept-double", tile, others };
};

function fittingAfter({ kept, numbers }: Left): number {
  return sizeOf(kept & numbers.reduce((set, pips) => set | suit(pips), 0));
}

const fits: Check = (betterLeft, playedLeft) => {
  const [better, played] = [fittingAfter(betterLeft), fittingAfter(playedLeft)];
  return better - played >= (played === 0 ? 1 : LEAST_DIFFERENCE.tiles) && { kind: "fits", better, played };
};

const rivalLacks: Check = (better, played, view) => {
  const seat = seatAfter(view, 1);
  const pips = onlyAfter(better, played, (number) => lackedBy(view, seat).includes(number));
  return pips !== undefined && { kind: "rival-lacks", seat, pips };
};

const sheds: Check = (better, played, { rules }) => {
  const pips = dominoOf(better.tile).weight - dominoOf(played.tile).weight;
  return "pipsOf" in ruleSetOf(rules).handScoring && pips >= LEAST_DIFFERENCE.pips && { kind: "sheds", pips };
};

const lastOfNumber: Check = (better, played) => {
  const givenUp = ({ tile, kept }: Left): number | undefined =>
    [dominoOf(tile).minor, dominoOf(tile).major].find((number) => (kept & suit(number)) === 0);
  const pips = givenUp(played);
  return pips !== undefined && givenUp(better) === undefined && { kind: "last-of-number", pips };
};

/** The most convincing reasons come first. */
const CHECKS = [scores, blocks, partnerLacks, ownEnd, keptDouble, fits, rivalLacks, sheds, lastOfNumber];

/** The most convincing fact that favours `better` over any of the other moves, and which move that is. */
export function bestFact(view: SeatView, better: Move, others: Move[]): { reason: Fact; over: Move } | undefined {
  const [betterLeft, othersLeft] = [leftBy(view, better), others.map((over) => ({ over, left: leftBy(view, over) }))];
  for (const check of CHECKS)
    for (const { over, left } of othersLeft) {
      const reason = check(betterLeft, left, view);
      if (reason) return { reason, over };
    }
  return undefined;
}

export function factFor(view: SeatView, played: Move, better: Move): Fact | null {
  return bestFact(view, better, [played])?.reason ?? null;
}

/** A better move always gains more, even where it wins no more often, so this always has an answer. */
export function reasonInPlayouts(better: Outlook, played: Outlook): Reason {
  const wins = (kind: "wins-match" | "wins-hand", figure: keyof Outlook) => ({
    kind,
    better: Math.round(100 * better[figure]),
    played: Math.round(100 * played[figure]),
  });
  const [match, hand] = [wins("wins-match", "matchesWon"), wins("wins-hand", "handsWon")];
  const clearest = [match, hand].find((one) => one.better - one.played >= LEAST_DIFFERENCE.winsIn100);
  return clearest ?? { kind: "gains", better: better.gain, played: played.gain };
}
