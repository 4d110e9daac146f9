// How a slow or tournament match is saved in a backup, which must hold no hands and no secret, and how it is restored.

import type { Random } from "../../../../platform/basics/random.ts";
import { newSecret } from "../../../../platform/basics/secret.ts";
import { positionOf } from "../match/log.ts";
import { positionDealt, scorelineOf } from "../match/match.ts";
import type { Position } from "../match/state.ts";
import { mayTakeDays } from "./pace.ts";
import { isFinished, type Table, tournamentOf } from "./table.ts";
import { forcedMove, play } from "./turns.ts";

/**
 * Play continued after the backup was made. Skipping turn numbers keeps the buttons of those turns from working on new
 * ones.
 */
const TURNS_SKIPPED = 100_000;

/** The table's seats and scores, without its tiles. Undefined for a table that is not backed up. */
export function asBackedUp(table: Table): Table | undefined {
  if (!(mayTakeDays(table) || tournamentOf(table)) || table.isClosed || isFinished(table)) return undefined;
  if (!table.match) return table;
  const { rules, scores, hand, lastHand, earlierHands, finalHand } = positionOf(table.match);
  // One plain object: built from several spreads, it leaves 4 kB of lasting garbage for each table in a backup.
  const start: Position = {
    rules,
    scores,
    hand,
    finalHand,
    earlierHands: lastHand ? [scorelineOf(lastHand)] : earlierHands,
    secret: "",
    isSealed: true,
    dealt: { hands: [], boneyard: [] },
    hands: [],
    boneyard: [],
    ruledOut: [],
    layout: null,
    turn: 0,
    mustLead: null,
    happenings: [],
    lastHand: null,
    winner: null,
  };
  return { ...table, match: { start, moves: [] } };
}

/** The hand in play is dealt from a new secret, and whoever led it leads again. */
export function asRestored(table: Table, random: Random): Table {
  if (!table.match) return table;
  const { rules, hand, scores, earlierHands, finalHand } = table.match.start;
  const dealt = positionDealt(rules, newSecret(random), { hand, scores, leader: earlierHands.at(-1)?.winner ?? null });
  let restored: Table = {
    ...table,
    match: { start: { ...dealt, earlierHands, finalHand }, moves: [] },
    restoredHand: hand,
    turnCount: table.turnCount + TURNS_SKIPPED,
    toldAt: undefined,
    isStalled: undefined,
  };
  // Otherwise someone would be pinged for a move that is about to be made for them.
  for (let move = forcedMove(restored); move; move = forcedMove(restored))
    restored = play(restored, move, "nobody", table.turnBeganAt);
  return restored;
}
