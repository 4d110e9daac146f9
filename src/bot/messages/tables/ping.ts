import { holdsAt } from "../../../core/dominoes/invitations.ts";
import type { Table } from "../../../core/dominoes/table.ts";
import { isPerson, mover, peopleAt } from "../../../core/dominoes/table.ts";
import { viewOfTable } from "../../../core/dominoes/table-view.ts";
import { idleDeadline } from "../../../core/dominoes/turns.ts";
import type { Display } from "../../../store/records/tables.ts";
import { invitationView } from "../../../views/dominoes/lobby.ts";
import { pingView } from "../../../views/dominoes/notices.ts";
import type { OwnMessage, Sender } from "../sender.ts";
import type { PublicTable } from "./public-table.ts";

/** How long someone whose hand shows that it is their turn is left in peace. */
export const PING_AFTER_MS = 15_000;
/** A ping waits out no rate limit. It is tried again later, if it is still wanted. */
const POST_WITHIN_MS = 250;

/** The mover, or the first for whom a seat is held. Someone alone with the computer is answered at once, and needs no ping. */
function awaitedAt(table: Table): string | undefined {
  if (!table.match) return holdsAt(table)[0]?.id;
  // A tournament's call to the table is the first turn's ping.
  const { fixture } = table;
  if (fixture && (!fixture.isCalled || (table.turnCount === 1 && !fixture.isUnheard))) return undefined;
  const next = peopleAt(table).length > 1 ? mover(table) : null;
  return isPerson(next) ? next.id : undefined;
}

/**
 * The message that tells a player of their turn: one for each turn, and another if its clock starts late.
 * A lobby counts as one turn, that of its invitees.
 */
export class TurnPing {
  /** It has no message if Discord never said whether it landed. */
  #sent: { turnCount: number; deadline?: number | null; message: OwnMessage | undefined } | undefined;
  #refusedTurn: number | undefined;
  /** How many an invitation is known to name. */
  #invitees = 0;

  constructor(
    private readonly tableId: string,
    stored: Display["ping"],
    private readonly place: Pick<PublicTable, "channel" | "token" | "speech">,
    private readonly sender: Sender,
  ) {
    if (stored) this.#sent = { ...stored, message: stored.id ? { id: stored.id } : undefined };
  }

  get stored(): Display["ping"] {
    if (!this.#sent) return null;
    const { message, turnCount, deadline } = this.#sent;
    return { id: message?.id ?? null, turnCount, ...(deadline !== undefined && { deadline }) };
  }

  /** Whose turn it is, unless they have had their ping. */
  owedTo(table: Table): string | undefined {
    return this.#sent?.turnCount === table.turnCount ? undefined : awaitedAt(table);
  }

  /** Nothing more can be done for this turn. */
  isSettled(table: Table): boolean {
    return !this.#isStale(table) && (!this.owedTo(table) || this.#refusedTurn === table.turnCount);
  }

  /** A table that is no longer stored is given as undefined. */
  async removeIfStale(table: Table | undefined): Promise<void> {
    if (!this.#isStale(table)) return;
    if (this.#sent?.message) await this.sender.remove(this.place.channel, this.#sent.message);
    this.#sent = undefined;
  }

  async send(table: Table, userId: string): Promise<void> {
    const { rematches, turnCount } = table;
    const { channel, token } = this.place;
    const payload = { body: await this.#body(table, userId), files: [], withinMs: POST_WITHIN_MS };
    const deadline = idleDeadline(table);
    const purpose = `ping:${this.tableId}:${rematches}:${turnCount}${deadline === null ? ":untimed" : ""}`;
    const posted = await this.sender.post(channel, token, payload, purpose);
    this.#invitees = holdsAt(table).length;
    if (posted === "refused") this.#refusedTurn = turnCount;
    else this.#sent = { turnCount, deadline, message: posted === "unconfirmed" ? undefined : posted };
  }

  /** A deadline that has been put back or lifted is edited, as is someone who has answered. That disturbs nobody. */
  async correct(table: Table): Promise<void> {
    const [sent, userId, deadline] = [this.#sent, awaitedAt(table), idleDeadline(table)];
    const invitees = holdsAt(table).length;
    if (!sent?.message || !userId || this.#isStale(table)) return;
    if (table.match ? sent.deadline === deadline : invitees === this.#invitees) return;
    await this.sender.edit(this.place.channel, sent.message, { body: await this.#body(table, userId), files: [] });
    sent.deadline = deadline;
    this.#invitees = invitees;
  }

  async #body(table: Table, userId: string): Promise<object> {
    const [say, view] = [await this.place.speech(), viewOfTable(table)];
    return table.match ? pingView(say, this.tableId, view, userId) : invitationView(say, this.tableId, view);
  }

  #isStale(table: Table | undefined): boolean {
    if (!this.#sent) return false;
    // A silent table has woken, and the mover must hear that their clock is running.
    if (table && this.#sent.deadline === null && idleDeadline(table) !== null) return true;
    return !table || !awaitedAt(table) || this.#sent.turnCount !== table.turnCount;
  }
}
