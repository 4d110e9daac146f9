import { applyMove, firstPosition } from "../../src/features/dominoes/rules/match/match.ts";
import { GAMES } from "../../src/features/dominoes/rules/match/rules.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { Domino } from "../../src/features/dominoes/rules/set/domino.ts";
import { parseTiles } from "../../src/features/dominoes/rules/set/typed-tiles.ts";
import { seeded } from "../../src/platform/basics/random.ts";

export const tiles = (text) =>
  text ? parseTiles(text).map((one) => Domino.SET.findIndex((other) => other.compareTo(one) === 0)) : [];
export const rulesOf = (game, seats = 2, partners = false) => ({ game, seats, partners });
export const ALL_RULES = GAMES.flatMap((game) =>
  [2, 3, 4].map((seats) => rulesOf(game, seats)).concat(rulesOf(game, 4, true)),
);

/** A match in which seat 0 leads any tile from these hands. */
export function position(rules, hands, boneyard = "", more = {}) {
  const held = hands.map(tiles);
  const ruledOut = held.map((own) => own.map(() => 0));
  return {
    ...firstPosition(rules, seeded(0)),
    hands: held,
    boneyard: tiles(boneyard),
    turn: 0,
    mustLead: null,
    ruledOut,
    ...more,
  };
}

/** Partners. Seat 0 has one tile left, and the others hold 10, 4 and 7 pips. */
export function lastTile(game, [left, right], tile, more = {}) {
  const layout = { root: [0, 1], arms: [[[0, left]], [[1, right]], [], []] };
  return position(rulesOf(game, 4, true), [tile, "4-6", "2-2", "1-6"], "", { layout, ...more });
}

/** After 1-2, only its player can go on. */
export const roundOfPasses = (more) =>
  position(rulesOf("dominican", 4, true), ["1-2 2-6", "3-3", "4-4", "5-5"], "", more);

/** Plays moves written as `3-5` or `3-5 B`. With no end named, the first that fits. */
export function playOut(match, ...moves) {
  return moves.reduce((now, text) => {
    const [name, letter] = text.split(" ");
    const [tile] = tiles(name);
    const end = letter ? "ABCD".indexOf(letter) : legalMoves(now).find((move) => move.tile === tile)?.end;
    return applyMove(now, { tile, end });
  }, match);
}

/** Every step of a seeded match of random legal moves. */
export function* randomMatch(rules, seed) {
  const random = seeded(seed);
  for (let match = firstPosition(rules, random); match.winner === null; ) {
    const moves = legalMoves(match);
    const move = moves[random(moves.length)];
    const after = applyMove(match, move);
    yield { before: match, move, after };
    match = after;
  }
}

/** The log of that match. */
export function randomLog(rules, seed) {
  const steps = [...randomMatch(rules, seed)];
  return { start: steps[0].before, moves: steps.map(({ move }) => [move.tile, move.end, "person"]) };
}
