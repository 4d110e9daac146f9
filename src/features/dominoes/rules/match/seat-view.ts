import { type Layout, openEnds, place } from "./layout.ts";
import { ruleSetOf } from "./rules.ts";
import type { Move, Position } from "./state.ts";
import { dominoOf, has, NUMBERS, suit, type Tile } from "./tile.ts";

/** What one seat may see. Messages and computer players are given this, and never the match. */
export interface SeatView extends Omit<Position, "secret" | "isSealed" | "dealt" | "hands" | "boneyard" | "mustLead"> {
  seat: number | null;
  tiles: Tile[];
  /** Those of `tiles` that the seat has drawn since the last move that a person chose for it. */
  drawn: Tile[];
  held: number[];
  boneyardSize: number;
  /** Empty unless it is this seat's turn. Of moves with the same outcome, only the first is listed. */
  moves: Move[];
}

export function legalMoves({ winner, hands, turn, layout, mustLead, rules }: Position): Move[] {
  if (winner !== null) return [];
  const tiles = hands[turn] ?? [];
  if (!layout) return (mustLead === null ? tiles : [mustLead]).map((tile) => ({ tile, end: 0 }));
  const ends = openEnds(layout, rules);
  return tiles.flatMap((tile) => ends.filter(({ pips }) => has(suit(pips), tile)).map(({ end }) => ({ tile, end })));
}

type Board = Pick<Position, "layout" | "rules">;

export function layoutAfter({ layout, rules }: Board, { tile, end }: Move): Layout {
  return place(layout, dominoOf(tile), end, rules);
}

/** Two moves differ if they leave different ends open or, where the ends score, ends that count differently. */
export function outcomeOf(board: Board, move: Move): string {
  const doEndsScore = ruleSetOf(board.rules).playScoring !== null;
  const ends = openEnds(layoutAfter(board, move), board.rules);
  return `${move.tile} ${ends.map(({ pips, counts }) => (doEndsScore ? `${pips}:${counts}` : pips)).sort()}`;
}

function distinctMoves(match: Position): Move[] {
  const moves = legalMoves(match);
  const outcomes = moves.map((move) => outcomeOf(match, move));
  return moves.filter((_, at) => outcomes.indexOf(outcomes[at] as string) === at);
}

/** A null seat gives an onlooker's view. Fields are copied by name, so that a secret field added later cannot leak. */
export function viewOf(match: Position, seat: number | null): SeatView {
  const { rules, scores, hand, layout, turn, ruledOut, happenings, lastHand, earlierHands, finalHand, winner } = match;
  return {
    ...{ rules, scores, hand, layout, turn, ruledOut, happenings, lastHand, earlierHands, finalHand, winner, seat },
    tiles: seat === null ? [] : (match.hands[seat] ?? []),
    drawn: seat === null ? [] : drawnBy(match, seat),
    held: match.hands.map((tiles) => tiles.length),
    boneyardSize: match.boneyard.length,
    moves: seat === match.turn ? distinctMoves(match) : [],
  };
}

/** Tiles leave the boneyard in the order of the deal, so the draws so far say who got which. */
function drawnBy({ dealt, happenings, hands }: Position, seat: number): Tile[] {
  let drawn: Tile[] = [];
  let taken = 0;
  for (const one of happenings) {
    if (one.kind === "play" && one.seat === seat && one.by === "person") drawn = [];
    if (one.kind !== "draw") continue;
    if (one.seat === seat) drawn.push(...dealt.boneyard.slice(taken, taken + one.tiles));
    taken += one.tiles;
  }
  return drawn.filter((tile) => hands[seat]?.includes(tile));
}

/** The numbers that a seat's passes and draws show to be on none of its tiles. */
export function lackedBy({ ruledOut }: SeatView, seat: number): number[] {
  const held = ruledOut[seat] ?? [];
  return NUMBERS.filter((pips) => held.length > 0 && held.every((cannotBe) => (suit(pips) & ~cannotBe) === 0));
}
