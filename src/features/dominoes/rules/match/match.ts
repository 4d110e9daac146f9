import type { Random } from "../../../../platform/basics/random.ts";
import { newSecret } from "../../../../platform/basics/secret.ts";
import { deal, inOrder } from "./deal.ts";
import { type Layout, openEnds, place, playPoints } from "./layout.ts";
import { type Bonus, type Rules, roundOfPassesBonus, ruleSetOf, sideCount, sideOf, targetOf } from "./rules.ts";
import { finishBonus, type GoingOut, scoreHand, scoresAfter } from "./scoring.ts";
import { legalMoves } from "./seat-view.ts";
import type { HandEvent, HandResult, HandScoreline, Move, MovedBy, Position } from "./state.ts";
import { dominoOf, has, pipsIn, suit, type TileSet } from "./tile.ts";

const EARLIER_HANDS = 4;

export function firstPosition(rules: Rules, random: Random): Position {
  return positionDealt(rules, newSecret(random), { hand: 1, scores: Array(sideCount(rules)).fill(0), leader: null });
}

/**
 * A hand about to be played. The position keeps a copy of the rule set, so that it still replays correctly if a later
 * release changes the game.
 */
export function positionDealt(
  chosen: Rules,
  secret: string,
  { hand, scores, leader }: { hand: number; scores: number[]; leader: number | null },
): Position {
  const rules = { ...chosen, ruleSet: ruleSetOf(chosen) };
  const past = { lastHand: null, earlierHands: [], winner: null };
  return { rules, secret, isSealed: true, scores, hand, ...past, ...deal(rules, secret, hand, leader) };
}

export function isLegal(match: Position, { tile, end }: Move): boolean {
  return legalMoves(match).some((move) => move.tile === tile && move.end === end);
}

/** The match after a move and all that it forces: draws, passes, scoring and the next deal. */
export function applyMove(before: Position, move: Move, by: MovedBy = "person"): Position {
  if (!isLegal(before, move)) throw new RangeError("That move is not legal");
  const { rules, turn: seat } = before;
  const layout = place(before.layout, dominoOf(move.tile), move.end, rules);
  const points = playPoints(layout, rules);
  const tiles = (before.hands[seat] ?? []).filter((tile) => tile !== move.tile);
  const known = before.ruledOut[seat] ?? [];
  // Onlookers cannot tell which of the held tiles was played. Assuming the oldest that it could be never rules out the
  // real hand.
  const played = known.findIndex((cannotBe) => !has(cannotBe, move.tile));

  const match = score(
    {
      ...note(before, { kind: "play", seat, tile: move.tile, points, by }),
      layout,
      mustLead: null,
      hands: before.hands.with(seat, tiles),
      ruledOut: before.ruledOut.with(seat, known.toSpliced(played, 1)),
    },
    seat,
    points,
  );
  if (match.winner !== null) return wonInMidHand(match, layout);
  if (tiles.length > 0) return nextTurn(match, layout);
  const ends = before.layout ? openEnds(before.layout, rules).map(({ pips }) => pips) : [];
  return endHand(match, layout, { seat, bonus: finishBonus(ruleSetOf(rules), move.tile, ends) });
}

function wonInMidHand(match: Position, layout: Layout, bonus?: Bonus): Position {
  return withResult(match, layout, { ending: "target", winner: match.turn, points: 0, ...(bonus && { bonus }) });
}

export function scorelineOf({ hands: _, layout: __, happenings: ___, ...rest }: HandResult): HandScoreline {
  return rest;
}

function withResult(match: Position, layout: Layout, outcome: Omit<HandScoreline, "hand">): Position {
  const { hand, hands, happenings, lastHand, earlierHands } = match;
  return {
    ...match,
    lastHand: { hand, ...outcome, hands, layout, happenings },
    earlierHands: lastHand ? [...earlierHands, scorelineOf(lastHand)].slice(-EARLIER_HANDS) : earlierHands,
  };
}

function nextTurn(before: Position, layout: Layout): Position {
  const { seats } = before.rules;
  const fitting = openEnds(layout, before.rules).reduce((set, { pips }) => set | suit(pips), 0);
  let match = before;
  for (let step = 1; step <= seats; step++) {
    const turn = (before.turn + step) % seats;
    const canPlay = (): boolean => match.hands[turn]?.some((tile) => has(fitting, tile)) === true;
    if (!canPlay()) match = drawFor(match, turn, fitting);
    if (canPlay()) return turn === before.turn ? afterRoundOfPasses(match, layout) : { ...match, turn };
    match = note(match, { kind: "pass", seat: turn });
  }
  return endHand(match, layout, null);
}

/** All the others have passed, and the seat that played last can play again. */
function afterRoundOfPasses(before: Position, layout: Layout): Position {
  const { rules, turn: seat } = before;
  const bonus = roundOfPassesBonus(rules);
  if (!bonus) return before;
  const match = score(note(before, { kind: "bonus", seat, bonus }), seat, bonus.points);
  return match.winner === null ? match : wonInMidHand(match, layout, bonus);
}

/**
 * A seat with no fitting tile draws until it has one, if the game allows drawing. Everyone learns which numbers it
 * lacked.
 */
function drawFor(match: Position, seat: number, fitting: TileSet): Position {
  const { boneyard, hands, ruledOut, rules } = match;
  const found = boneyard.findIndex((tile) => has(fitting, tile));
  const untilOneFits = found < 0 ? boneyard : boneyard.slice(0, found + 1);
  const drawn = ruleSetOf(rules).draws ? untilOneFits : [];
  const known = [
    ...(ruledOut[seat] ?? []).map((cannotBe) => cannotBe | fitting),
    ...drawn.map((tile) => (has(fitting, tile) ? 0 : fitting)),
  ];
  return {
    ...(drawn.length > 0 ? note(match, { kind: "draw", seat, tiles: drawn.length }) : match),
    boneyard: boneyard.slice(drawn.length),
    hands: hands.with(seat, inOrder([...(hands[seat] ?? []), ...drawn])),
    ruledOut: ruledOut.with(seat, known),
  };
}

function endHand(before: Position, layout: Layout, out: GoingOut | null): Position {
  const { rules, hands, hand } = before;
  const scored = scoreHand(rules, hands.map(pipsIn), out);
  const { winner, points } = scored;
  const after = winner === null ? before : score(before, winner, points);
  const isWiped = points > 0 && after.scores.every((total) => total === 0);
  const match = withResult(after, layout, { ending: out ? "out" : "blocked", ...scored, ...(isWiped && { isWiped }) });
  const winningSide = match.winner ?? (hand >= (match.finalHand ?? Number.POSITIVE_INFINITY) ? sideAhead(match) : null);
  if (winningSide !== null) return { ...match, winner: winningSide };
  return { ...match, hand: hand + 1, ...deal(rules, match.secret, hand + 1, winner) };
}

function sideAhead({ scores }: Position): number | null {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}

function score(match: Position, seat: number, points: number): Position {
  const side = sideOf(match.rules, seat);
  const scores = scoresAfter(ruleSetOf(match.rules), match.scores, side, points);
  return { ...match, scores, winner: (scores[side] ?? 0) >= targetOf(match.rules) ? side : null };
}

function note(match: Position, happening: HandEvent): Position {
  return { ...match, happenings: [...match.happenings, happening] };
}
