// Format 2 did not say who made a move, or when someone fell silent. Both are read here from its latest happenings.
import { randomBytes } from "node:crypto";
import type { z } from "zod";
import { FORMAT_2_GAMES } from "./format-2-games.ts";
import type * as format2 from "./format-2-kinds.ts";

const KEPT_HAPPENINGS = 32;
const GONE_AFTER = 2;

export type OldTable = z.infer<typeof format2.table>["table"];
type DealtTable = OldTable & { match: NonNullable<OldTable["match"]> };
type OldSeat = OldTable["seats"][number];
type OldSitter = Extract<OldSeat, object>;

/** A move that is still among the happenings. */
interface Play {
  /** Its index there. */
  at: number;
  seat: number;
  /** The table's count before it. */
  turnCount: number;
}

export function isSitter(seat: OldSeat | undefined): seat is OldSitter {
  return typeof seat === "object" && seat !== null;
}

/** The fields of a format-3 table that are worked out from its match. */
export function convertMatch(table: DealtTable): object {
  const { match } = table;
  const plays = match.happenings
    .flatMap((one, at) => (one.kind === "play" ? [{ at, seat: one.seat }] : []))
    .map((play, index, all) => ({ ...play, turnCount: table.turnCount - all.length + index }));
  const ownPlays = plays.filter((play) => isOwn(table, plays, play));

  const byHand: object[][] = [[]];
  for (const [at, one] of match.happenings.entries()) {
    const by = ownPlays.some((play) => play.at === at) ? "person" : "computer";
    if (one.kind === "deal") byHand.push([]);
    else byHand.at(-1)?.push(one.kind === "play" ? { ...one, by } : one);
  }
  const { rules, hand, lastHand } = match;
  const start = {
    // A match from format 1 is given a secret for the deals to come.
    secret: randomBytes(32).toString("hex"),
    isSealed: false,
    dealt: { hands: [], boneyard: [] },
    ...match,
    rules: { ...rules, ruleSet: FORMAT_2_GAMES[rules.game] },
    happenings: byHand.at(-1),
    lastHand: lastHand && { ...lastHand, happenings: byHand.at(lastHand.hand - hand - 1) ?? [] },
    earlierHands: [],
  };
  return { seats: convertSeats(table, plays, ownPlays), match: { start, moves: [] }, result: resultOf(table) };
}

function isOwn({ seats, departed }: DealtTable, plays: Play[], { seat, at, turnCount }: Play): boolean {
  const sitter = seats[seat];
  if (isSitter(sitter)) return plays.filter((play) => play.seat === seat && play.at > at).length >= sitter.missedTurns;
  const leaver = departed.find((one) => one.seat === seat);
  return leaver !== undefined && turnCount < (leaver.turnCount ?? Number.POSITIVE_INFINITY);
}

function convertSeats(table: DealtTable, plays: Play[], ownPlays: Play[]): unknown[] {
  const { seats, departed, match } = table;
  const dealtAt = match.happenings.findLastIndex(({ kind }) => kind === "deal");
  const isWholeMatch = match.happenings.length < KEPT_HAPPENINGS;
  const goers = [...seats.keys()]
    .flatMap((seat) => {
      const went = wentAt(table, plays, seat);
      return went === undefined ? [] : [{ seat, went }];
    })
    .sort((one, other) => one.went - other.went);

  return seats.map((one, seat) => {
    const leaver = departed.find((left) => left.seat === seat);
    const sitter = isSitter(one) ? one : leaver && { id: leaver.id, name: leaver.name, missedTurns: 0, hasLeft: true };
    if (!sitter) return one;
    const own = ownPlays.filter((play) => play.seat === seat);
    return {
      ...sitter,
      // A match is called off only if the record shows that they never moved.
      hasMoved: own.length > 0 || !isWholeMatch,
      goingOrder: goers.findIndex((goer) => goer.seat === seat) + 1 || undefined,
      // Whoever has not moved since the deal may not have seen the last hand end.
      readHand: Math.max(0, match.hand - (own.some(({ at }) => at > dealtAt) ? 1 : 2)),
    };
  });
}

/** For comparing: the table's count when that seat's person left the match, or began to miss their turns. */
function wentAt(table: DealtTable, plays: Play[], seat: number): number | undefined {
  const { seats, departed, turnCount } = table;
  const sitter = seats[seat];
  if (isSitter(sitter)) {
    if (sitter.missedTurns === 0) return undefined;
    const firstMissed = plays.filter((play) => play.seat === seat).at(-sitter.missedTurns);
    return firstMissed?.turnCount ?? turnCount - Math.max(plays.length + 1, sitter.missedTurns * seats.length);
  }
  const order = departed.findIndex((one) => one.seat === seat);
  if (order < 0 || !hasLeftInPlay(table, seat)) return undefined;
  // After the move that made that count, and before the next.
  return (departed[order]?.turnCount ?? 0) - 1 + (order + 1) / (departed.length + 1);
}

/** Leaving a won match emptied the seat, where leaving one in play gave it to the computer. */
function hasLeftInPlay({ seats, departed }: DealtTable, seat: number): boolean {
  return seats[seat] === "computer" && departed.some((one) => one.seat === seat);
}

/** A rated match has been counted already, so it is ranked as format 2 did: only the sides that stayed longest by score. */
function resultOf(table: DealtTable): object | null {
  const { match, ratings, seats } = table;
  if (match.winner === null) return null;
  const sideOf = (seat: number): number => (match.rules.partners ? seat % 2 : seat);
  const stays = match.scores.map((_, side) =>
    Math.min(...[...seats.keys()].filter((seat) => sideOf(seat) === side).map((seat) => lengthOfStay(table, seat))),
  );
  const merits = match.scores.map((score, side) => (!ratings || stays[side] === Math.max(...stays) ? score : -1));
  const ranks = merits.map((merit) => merits.filter((other) => other > merit).length);
  return { ending: ranks[match.winner] === 0 ? "played" : "forfeit", ranks, ratings };
}

function lengthOfStay(table: DealtTable, seat: number): number {
  const { seats, departed, ratings } = table;
  if (hasLeftInPlay(table, seat)) return departed.findIndex((one) => one.seat === seat);
  const sitter = seats[seat];
  const wasSilent = isSitter(sitter)
    ? sitter.missedTurns >= GONE_AFTER
    : ratings?.some((one) => one.seat === seat && one.hasForfeited);
  return wasSilent ? departed.length : Number.POSITIVE_INFINITY;
}
