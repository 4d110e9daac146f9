// Who is to be pinged at a table, and whether the ping that was sent still says what it should.

import type { Person } from "../../../../platform/basics/person.ts";
import { pingedInvitees } from "./invitations.ts";
import { mayTakeDays } from "./pace.ts";
import type { Table } from "./table.ts";
import { awaitedAt, peopleAt, tournamentOf } from "./table.ts";
import { idleDeadline, isAway, isClockWaiting } from "./turns.ts";

/** A clock starts a moment after its ping was written, which is not worth an edit. */
const CLOSE_ENOUGH_MS = 5000;

/** The message that tells a player of their turn. An invitation to a lobby is stored in the same way. */
export interface Ping {
  /** Null if Discord never said whether it landed, or it has been deleted. */
  id: string | null;
  turnCount: number;
  retellings?: number;
  /** The deadline that it shows. */
  deadline?: number | null;
  /** How many an invitation names. */
  invitees?: number;
}

export interface Pinged {
  ping: Ping | null;
  /** The table's `rematches` when those who were away were last told how a match ended. */
  toldResultOf?: number;
  /** The seat whose action ended the match. Its player saw the end in their answer. */
  endedBy?: number;
}

/** Who must act, or those for whom seats are held. Someone alone with the computer is answered at once. */
export function toBePinged(table: Table): Person[] {
  const { match, tournamentMatch, turnCount, retellings } = table;
  if (!match) return pingedInvitees(table);
  if (!tournamentMatch) return peopleAt(table).length > 1 ? awaitedAt(table) : [];
  // A tournament's call to the table is the first turn's ping.
  const isInCall = !tournamentMatch.isCalled || (turnCount === 1 && !tournamentMatch.isUnheard && !retellings);
  return isInCall ? [] : awaitedAt(table);
}

/** Those who may not have seen their match end, and have not been told. */
export function toBeToldResult(table: Table, { toldResultOf, endedBy }: Pinged): Person[] {
  const { result, seats } = table;
  if (!result || toldResultOf === table.rematches) return [];
  const isUnexpected = mayTakeDays(table) || (tournamentOf(table) && result.ending !== "played");
  const missedIt = peopleAt(table).filter((one) => isUnexpected || (isAway(one) && result.ending !== "abandoned"));
  return missedIt.filter((one) => seats.indexOf(one) !== endedBy);
}

/** What is to be done next about the turn's ping, if anything. */
export function nextPingStep(
  table: Table,
  ping: Ping | null,
): "remove" | "send" | "start-clock" | "correct" | undefined {
  const isWanted = toBePinged(table).length > 0;
  if (!ping) return isWanted ? "send" : undefined;
  if (!isWanted || ping.turnCount !== table.turnCount || ping.retellings !== table.retellings) return "remove";
  if (isClockWaiting(table)) return "start-clock";
  const isRight = table.match
    ? Math.abs((ping.deadline ?? 0) - (idleDeadline(table) ?? 0)) < CLOSE_ENOUGH_MS
    : ping.invitees === pingedInvitees(table).length;
  return isRight || !ping.id ? undefined : "correct";
}

export function isPingOwed(table: Table, pinged: Pinged): boolean {
  return nextPingStep(table, pinged.ping) !== undefined || toBeToldResult(table, pinged).length > 0;
}
