// A slow or a tournament's match in a backup, which may hold no hand and no secret, and after a restore.

import type { Random } from "../../../../platform/basics/random.ts";
import { newSecret } from "../../../../platform/basics/secret.ts";
import { positionOf } from "../match/log.ts";
import { positionDealt, scorelineOf } from "../match/match.ts";
import type { Position } from "../match/state.ts";
import { isFinished, type Table } from "./table.ts";

/** Play went on after the backup was made, and the buttons of those turns must not fit new ones. */
const TURNS_SKIPPED = 100_000;

/** Its seats and scores. Undefined for a table that would not outlast a move to another database. */
export function asBackedUp(table: Table): Table | undefined {
  if (!(table.isSlow || table.tournamentMatch) || table.isClosed || isFinished(table)) return undefined;
  if (!table.match) return table;
  const { rules, scores, hand, lastHand, earlierHands, finalHand } = positionOf(table.match);
  const start: Position = {
    ...{ rules, scores, hand, finalHand, earlierHands: lastHand ? [scorelineOf(lastHand)] : earlierHands },
    ...{ secret: "", isSealed: true, dealt: { hands: [], boneyard: [] }, hands: [], boneyard: [], ruledOut: [] },
    ...{ layout: null, turn: 0, mustLead: null, happenings: [], lastHand: null, winner: null },
  };
  return { ...table, match: { start, moves: [] } };
}

/** The hand in play is dealt from a new secret, and whoever led it leads again. */
export function asRestored(table: Table, random: Random): Table {
  if (!table.match) return table;
  const { rules, hand, scores, earlierHands, finalHand } = table.match.start;
  const dealt = positionDealt(rules, newSecret(random), { hand, scores, leader: earlierHands.at(-1)?.winner ?? null });
  return {
    ...table,
    match: { start: { ...dealt, earlierHands, finalHand }, moves: [] },
    restoredHand: hand,
    turnCount: table.turnCount + TURNS_SKIPPED,
    toldAt: undefined,
  };
}
