import type { Person } from "../../../platform/basics/person.ts";
import type { OwnMessage, Sender } from "../../../platform/discord/messages/sender.ts";
import type { Clock } from "../../../platform/runtime/clock.ts";
import type { Display } from "../records/tables.ts";
import { pingedInvitees } from "../rules/table/invitations.ts";
import { timesAt } from "../rules/table/pace.ts";
import type { SeatedPlayer, Table } from "../rules/table/table.ts";
import { awaitedAt, peopleAt } from "../rules/table/table.ts";
import { viewOfTable } from "../rules/table/table-view.ts";
import { hasClock, idleDeadline, isAway, isToBeTold } from "../rules/table/turns.ts";
import { invitationView } from "../views/lobby.ts";
import { pingView, resultPingView } from "../views/notices.ts";
import type { PublicTable } from "./public-table.ts";

/** How long someone whose hand shows that it is their turn is left in peace. */
export const PING_AFTER_MS = 15_000;
/** A ping waits out no rate limit. It is tried again later, if it is still wanted. */
const POST_WITHIN_MS = 250;
/** Discord counts refused calls against the host, so a refused ping is left alone for this long. */
const REFUSED_FOR_MS = 30_000;
/** A clock starts a moment after its ping was written, which is not worth an edit. */
const CLOSE_ENOUGH_MS = 5000;

/** Who must act, or those for whom seats are held. Someone alone with the computer is answered at once. */
function toBePinged(table: Table): Person[] {
  const { match, tournamentMatch, turnCount, retellings } = table;
  if (!match) return pingedInvitees(table);
  // A tournament's call to the table is the first turn's ping.
  if (tournamentMatch && (!tournamentMatch.isCalled || (turnCount === 1 && !tournamentMatch.isUnheard && !retellings)))
    return [];
  return tournamentMatch || peopleAt(table).length > 1 ? awaitedAt(table) : [];
}

/** Those who may not have seen their match end. */
function missedTheEnd(table: Table): SeatedPlayer[] {
  const { isSlow, tournamentMatch, result } = table;
  if (!result) return [];
  const isUnexpected = isSlow || (tournamentMatch && result.ending !== "played");
  return peopleAt(table).filter((one) => isUnexpected || (isAway(one) && result.ending !== "abandoned"));
}

const turnOf = ({ turnCount, retellings = 0 }: { turnCount: number; retellings?: number }): string =>
  `${turnCount}:${retellings}`;

/** The message that tells a player of their turn, or of their match's end. A lobby counts as one turn, its invitees'. */
export class TurnPing {
  /** Whoever ended the match has seen that in the answer. */
  endedBy: string | undefined;
  #sent: (Omit<NonNullable<Display["ping"]>, "id"> & { message: OwnMessage | undefined }) | undefined;
  /** The last try that failed. Another channel or token is worth a try at once. */
  #refused: { turn: string; way: string; at: number } | undefined;
  #toldResultOf: number | undefined;
  /** How many an invitation is known to name. */
  #invitees = 0;

  constructor(
    private readonly tableId: string,
    { ping, toldResultOf }: Display,
    private readonly place: Pick<PublicTable, "channel" | "token" | "speech">,
    private readonly sender: Sender,
    private readonly clock: Clock,
  ) {
    this.#toldResultOf = toldResultOf;
    if (!ping) return;
    const { id, ...shown } = ping;
    this.#sent = { ...shown, message: id ? { id } : undefined };
  }

  get stored(): Pick<Display, "ping" | "toldResultOf"> {
    const result = this.#toldResultOf !== undefined && { toldResultOf: this.#toldResultOf };
    if (!this.#sent) return { ping: null, ...result };
    const { message, ...shown } = this.#sent;
    return { ping: { id: message?.id ?? null, ...shown }, ...result };
  }

  /** Whether Discord has taken this turn's ping. */
  isSent(table: Table): boolean {
    return this.#sent !== undefined && turnOf(this.#sent) === turnOf(table);
  }

  /** The ids of those who must act, unless they have had their ping. */
  owedTo(table: Table): string[] {
    return this.isSent(table) ? [] : toBePinged(table).map(({ id }) => id);
  }

  /** Nothing more can be done for this turn just now. */
  isSettled(table: Table): boolean {
    if (this.#isStale(table) || this.#resultOwedTo(table).length > 0) return false;
    return this.owedTo(table).length === 0 || this.#refused?.turn === turnOf(table);
  }

  /** A table that is no longer stored is given as undefined. */
  async removeIfStale(table: Table | undefined): Promise<void> {
    if (!this.#isStale(table)) return;
    await this.takeDown();
    this.#sent = undefined;
  }

  /** Gives whether its message was still there to be seen, or undefined if it had none. */
  async takeDown(): Promise<boolean | undefined> {
    const sent = this.#sent;
    if (!sent?.message) return undefined;
    const wasThere = await this.sender.remove(this.place.channel, sent.message);
    sent.message = undefined;
    return wasThere;
  }

  /** Gives false if Discord has just refused it. */
  async send(table: Table): Promise<boolean> {
    const { channel, token } = this.place;
    const [turn, way, now] = [turnOf(table), `${channel.channelId}:${token?.text}`, this.clock.now()];
    const earlier = this.#refused?.turn === turn ? this.#refused : undefined;
    if (earlier?.way === way && now < earlier.at + REFUSED_FOR_MS) return true;
    const deadline = idleDeadline(table) ?? (hasClock(table) ? now + timesAt(table).moveMs : null);
    const sending = {
      body: await this.#body(table, deadline),
      files: [],
      withinMs: POST_WITHIN_MS,
      // Pips hears of a permission only with a command, and it may have been given back without one.
      despitePermissions: earlier?.way === way,
    };
    const posted = await this.sender.post(channel, token, sending, `ping:${this.tableId}:${table.rematches}:${turn}`);
    this.#invitees = pingedInvitees(table).length;
    // A ping that may not have landed starts no clock.
    if (posted === "refused" || (posted === "unconfirmed" && deadline !== null)) {
      this.#refused = { turn, way, at: now };
      return false;
    }
    const { turnCount, retellings } = table;
    const message = posted === "unconfirmed" ? undefined : posted;
    this.#sent = { turnCount, ...(retellings && { retellings }), deadline, message };
    return true;
  }

  async tellResult(table: Table): Promise<void> {
    const users = this.#resultOwedTo(table);
    if (users.length > 0) {
      const body = resultPingView(await this.place.speech(), this.tableId, viewOfTable(table), users);
      const { channel, token } = this.place;
      await this.sender.post(channel, token, { body, files: [] }, `result:${this.tableId}:${table.rematches}`);
    }
    if (table.result) this.#toldResultOf = table.rematches;
  }

  /** A deadline that has been put back or lifted is edited, as is someone who has answered. That disturbs nobody. */
  async correct(table: Table): Promise<void> {
    const [sent, deadline, invitees] = [this.#sent, idleDeadline(table), pingedInvitees(table).length];
    if (!sent?.message || this.#isStale(table) || isToBeTold(table)) return;
    const isRight = table.match
      ? Math.abs((sent.deadline ?? 0) - (deadline ?? 0)) < CLOSE_ENOUGH_MS
      : invitees === this.#invitees;
    if (isRight) return;
    await this.sender.edit(this.place.channel, sent.message, { body: await this.#body(table, deadline), files: [] });
    sent.deadline = deadline;
    this.#invitees = invitees;
  }

  #resultOwedTo(table: Table): string[] {
    if (this.#toldResultOf === table.rematches) return [];
    return missedTheEnd(table).flatMap(({ id }) => (id === this.endedBy ? [] : id));
  }

  async #body(table: Table, deadline: number | null): Promise<object> {
    const [say, view] = [await this.place.speech(), viewOfTable(table)];
    return table.match
      ? pingView(say, this.tableId, view, awaitedAt(table), deadline)
      : invitationView(say, this.tableId, view);
  }

  #isStale(table: Table | undefined): boolean {
    return this.#sent !== undefined && (!table || toBePinged(table).length === 0 || !this.isSent(table));
  }
}
