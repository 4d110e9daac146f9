import type { Random } from "../../random.ts";
import { newSecret } from "../../secret.ts";
import { deal, inOrder } from "./deal.ts";
import { type Layout, openEnds, place, playPoints } from "./layout.ts";
import { type Bonus, type Rules, roundOfPassesBonus, ruleSetOf, sideCount, sideOf, targetOf } from "./rules.ts";
import { finishBonus, type GoingOut, scoreHand } from "./scoring.ts";
import { legalMoves } from "./seat-view.ts";
import type { HandResult, Happening, Match, Move } from "./state.ts";
import { dominoOf, has, pipsIn, suit, type TileSet } from "./tile.ts";

const KEPT_HAPPENINGS = 32;

export function newMatch(rules: Rules, random: Random): Match {
  const scores = Array(sideCount(rules)).fill(0);
  const secret = newSecret(random);
  return {
    rules,
    secret,
    isSealed: true,
    scores,
    hand: 1,
    happenings: [],
    lastHand: null,
    winner: null,
    ...deal(rules, secret, 1, null),
  };
}

export function isLegal(match: Match, { tile, end }: Move): boolean {
  return legalMoves(match).some((move) => move.tile === tile && move.end === end);
}

/** The match after a move and all that it forces: draws, passes, scoring and the next deal. */
export function applyMove(before: Match, move: Move): Match {
  if (!isLegal(before, move)) throw new RangeError("That move is not legal");
  const { rules, turn: seat } = before;
  const layout = place(before.layout, dominoOf(move.tile), move.end, rules);
  const points = playPoints(layout, rules);
  const tiles = (before.hands[seat] ?? []).filter((tile) => tile !== move.tile);
  const known = before.ruledOut[seat] ?? [];
  // Onlookers cannot tell which held tile it was. Taking the oldest that it could be never rules out a true hand.
  const played = known.findIndex((cannotBe) => !has(cannotBe, move.tile));

  const match = score(
    {
      ...note(before, { kind: "play", seat, tile: move.tile, points }),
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

function wonInMidHand(match: Match, layout: Layout, bonus?: Bonus): Match {
  const { hand, hands, turn: winner } = match;
  return { ...match, lastHand: { hand, ending: "target", winner, points: 0, hands, layout, ...(bonus && { bonus }) } };
}

function nextTurn(before: Match, layout: Layout): Match {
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
function afterRoundOfPasses(before: Match, layout: Layout): Match {
  const { rules, turn: seat } = before;
  const bonus = roundOfPassesBonus(rules);
  if (!bonus) return before;
  const match = score(note(before, { kind: "bonus", seat, bonus }), seat, bonus.points);
  return match.winner === null ? match : wonInMidHand(match, layout, bonus);
}

/** A seat with no fitting tile draws until it has one, if the game lets it. All can see what it lacked. */
function drawFor(match: Match, seat: number, fitting: TileSet): Match {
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

function endHand(before: Match, layout: Layout, out: GoingOut | null): Match {
  const { rules, hands, hand } = before;
  const scored = scoreHand(rules, hands.map(pipsIn), out);
  const { winner, points } = scored;
  const lastHand: HandResult = { hand, ending: out ? "out" : "blocked", ...scored, hands, layout };
  const match = { ...(winner === null ? before : score(before, winner, points)), lastHand };
  if (match.winner !== null) return match;
  return {
    ...note(match, { kind: "deal", hand: hand + 1 }),
    hand: hand + 1,
    ...deal(rules, match.secret, hand + 1, winner),
  };
}

function score(match: Match, seat: number, points: number): Match {
  const side = sideOf(match.rules, seat);
  const total = (match.scores[side] ?? 0) + points;
  return {
    ...match,
    scores: match.scores.with(side, total),
    winner: total >= targetOf(match.rules) ? side : null,
  };
}

function note(match: Match, happening: Happening): Match {
  return { ...match, happenings: [...match.happenings, happening].slice(-KEPT_HAPPENINGS) };
}
