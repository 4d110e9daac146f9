import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Venue } from "../../core/channel.ts";
import { decline, withHoldsLapsed } from "../../core/dominoes/invitations.ts";
import { concededBy, leave, namesPerson } from "../../core/dominoes/leaving.ts";
import { hasWon, placings } from "../../core/dominoes/records/placing.ts";
import { join, openTable, rematch, startWithComputers, type TableSetup } from "../../core/dominoes/seating.ts";
import type { Moment, Table } from "../../core/dominoes/table.ts";
import { isAloneAt, isDeserted, isFinished, mover, seatOf, tableError } from "../../core/dominoes/table.ts";
import type { OfferedMove, Uptime } from "../../core/dominoes/turns.ts";
import {
  idleDeadline,
  isComputersTurn,
  isUntouched,
  mayPlay,
  playComputersMove,
  playOwnMove,
  touch,
  wasInterrupted,
  withTimesMended,
} from "../../core/dominoes/turns.ts";
import { Refusal } from "../../core/refusal.ts";
import { Deadline } from "../../store/deadline.ts";
import type { Closing, TableRecord, TableRef } from "../../store/records/tables.ts";
import { tableRecords } from "../../store/records/tables.ts";
import type { Store } from "../../store/store.ts";
import type { Actor } from "../actor.ts";
import type { Clock } from "../clock.ts";
import { ComputerPlayer } from "./computer-player.ts";
import type { TableUpdate, UpdateTerms } from "./storage.ts";
import { TableStorage } from "./storage.ts";

/** Gives the table as it should be, the same table for no change, or null to close it. */
type Step = (table: Table, moment: Moment, record: TableRecord) => Table | null | Promise<Table | null>;

interface ClosingPreview {
  asModerator: boolean;
  isInPlay: boolean;
  /** Closing would count as their loss. */
  isLoss: boolean;
}

interface TableEvents {
  /** Every update, once it is stored. */
  updated: [TableUpdate];
  /** An update that is handed back to nobody: a timer's, forgetting's, or that of a table which someone got up from. */
  unattended: [TableUpdate];
  /** A table closed a while ago, or before a restart, and its messages do not say so yet. */
  closingOwed: [TableRef, Closing];
}

/** What can be done at a domino table. A step is written together with the computers' replies, so a kill cannot fall between. */
export class Tables extends EventEmitter<TableEvents> {
  readonly storage: TableStorage;
  readonly #computer = new ComputerPlayer();

  constructor(
    store: Store,
    private readonly clock: Clock,
  ) {
    super();
    this.storage = new TableStorage(store, clock);
  }

  async open({ guildId, user, deadline }: Actor, channel: Venue, setup: TableSetup): Promise<TableUpdate> {
    const table = await this.#withComputersMoves(openTable(user, setup, this.#moment()));
    // Their own lobby refuses it, so a doubled command pings nobody twice.
    const terms = { deadline, newcomerId: user.id, mayGetUp: isFinished };
    return this.#tell(await this.storage.create(guildId, channel, terms, table));
  }

  join(actor: Actor, tableId: string, side?: number): Promise<TableUpdate> {
    return this.#seat(actor, tableId, (table, moment) => join(table, actor.user, moment, side));
  }

  decline(actor: Actor, tableId: string): Promise<TableUpdate> {
    return this.#act(actor, tableId, (table) => decline(table, actor.user.id));
  }

  /** Gives the seats that are still wanted to the computer. */
  fill(actor: Actor, tableId: string): Promise<TableUpdate> {
    return this.#seat(actor, tableId, (table, moment) => startWithComputers(table, actor.user.id, moment));
  }

  rematch(actor: Actor, tableId: string): Promise<TableUpdate> {
    return this.#seat(actor, tableId, (table, moment) => rematch(table, actor.user, moment));
  }

  /** The actor's own table, noting that they are here. */
  async show(actor: Actor): Promise<TableUpdate> {
    return this.look(actor, await this.#tableIdOf(actor));
  }

  /** A table at which the actor sits, noting that they are here. */
  look(actor: Actor, tableId: string): Promise<TableUpdate> {
    return this.#act(actor, tableId, (table, { now }) => touch(table, actor.user, now));
  }

  /** Makes the move if it is theirs to make on this very turn. Otherwise it is only a look. */
  async move(actor: Actor, tableId: string, move: OfferedMove): Promise<TableUpdate & { wasPlayed: boolean }> {
    let wasPlayed = false;
    const update = await this.#act(actor, tableId, (before, moment) => {
      const table = touch(before, actor.user, moment.now);
      wasPlayed = mayPlay(table, actor.user.id, move);
      return wasPlayed ? playOwnMove(table, move, moment) : table;
    });
    return { ...update, wasPlayed };
  }

  async leave(actor: Actor): Promise<TableUpdate> {
    const { id } = actor.user;
    const tableId = await this.#tableIdOf(actor);
    return this.#act(actor, tableId, (table) => (seatOf(table, id) === null ? table : leave(table, id)));
  }

  /** What closing that match's table would take, and what it would cost the actor. */
  async previewClosing({ guildId, user }: Actor, tableId: string, rematches: number): Promise<ClosingPreview> {
    const table = (await this.storage.read({ guildId, tableId }))?.table;
    if (!table) throw tableError("closed");
    if (table.rematches !== rematches) throw tableError("earlier-match");
    const asModerator = !isAloneAt(table, user.id);
    const isInPlay = table.match !== null && !isFinished(table);
    const conceded = isInPlay && concededBy(table, user.id);
    const placed = conceded && table.match ? placings(conceded, table.match) : [];
    return { asModerator, isInPlay, isLoss: placed.some((one) => one.person?.id === user.id && !hasWon(one)) };
  }

  /** `rematches` says which of the table's matches is meant. With `sparesPlay`, one that has just been dealt refuses it. */
  async close(
    actor: Actor,
    tableId: string,
    { rematches, asModerator, sparesPlay }: { rematches: number; asModerator: boolean; sparesPlay?: boolean },
  ): Promise<TableUpdate> {
    const terms = { deadline: actor.deadline, closerId: actor.user.id };
    const closed = await this.#update({ guildId: actor.guildId, tableId }, terms, (table) => {
      if (table.rematches !== rematches) throw tableError("earlier-match");
      if (sparesPlay && mover(table)) throw tableError("joined-meanwhile");
      if (!asModerator && !isAloneAt(table, actor.user.id)) throw tableError("joined-meanwhile");
      return null;
    });
    return { ...closed, closedBy: actor.user };
  }

  /** Takes the user's seat and name off every table in the server. Their pointer leads to one at most, so all are read. */
  async forget(guildId: string, userId: string, deadline: Deadline): Promise<void> {
    const step: Step = (_table, _moment, record) => tableRecords.whenForgotten(record, userId).table;
    for await (const { ref, record } of this.storage.all(guildId)) {
      if (!record || !namesPerson(record.table, userId)) continue;
      await this.#updateUnattended(ref, deadline, step);
    }
    await this.storage.dropStaleSeat(guildId, userId);
  }

  /** Does what time has made due: closes an untouched table, frees held seats, restarts a clock, or moves for an idler. */
  tend(ref: TableRef, uptime: Uptime): Promise<void> {
    return this.#updateUnattended(ref, new Deadline(), async (table, moment) => {
      if (withTimesMended(table, moment.now) !== table) return withTimesMended(table, moment.now);
      if (isUntouched(table, moment.now, uptime)) return null;
      if (!table.match) return withHoldsLapsed(table, moment.now);
      if (wasInterrupted(table, uptime)) return { ...table, turnBeganAt: moment.now };
      const movesAt = idleDeadline(table);
      if (movesAt === null || moment.now < movesAt) return table;
      return playComputersMove(table, await this.#computer.choose(table), moment);
    });
  }

  stop(): Promise<void> {
    return this.#computer.stop();
  }

  async #tableIdOf({ guildId, user }: Actor): Promise<string> {
    const found = await this.storage.find(guildId, user.id);
    if (!found) throw tableError("no-table");
    return found.ref.tableId;
  }

  #seat({ guildId, user, deadline }: Actor, tableId: string, step: Step): Promise<TableUpdate> {
    return this.#update({ guildId, tableId }, { deadline, newcomerId: user.id }, step);
  }

  #act({ guildId, deadline }: Actor, tableId: string, step: Step): Promise<TableUpdate> {
    return this.#update({ guildId, tableId }, { deadline }, step);
  }

  async #update(ref: TableRef, terms: UpdateTerms, step: Step): Promise<TableUpdate> {
    const update = await this.storage.update(ref, terms, async (record) => {
      const table = await step(record.table, this.#moment(), record);
      return table && this.#withComputersMoves(table);
    });
    return this.#tell(update);
  }

  async #updateUnattended(ref: TableRef, deadline: Deadline, step: Step): Promise<void> {
    try {
      this.emit("unattended", await this.#update(ref, { deadline }, step));
    } catch (error) {
      // The table has closed since it was found, which leaves nothing to do.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  #tell(update: TableUpdate): TableUpdate {
    if (update.vacated) this.emit("unattended", this.#tell(update.vacated));
    this.emit("updated", update);
    return update;
  }

  async #withComputersMoves(before: Table): Promise<Table> {
    let table = before;
    while (isComputersTurn(table) && !isDeserted(table)) {
      table = playComputersMove(table, await this.#computer.choose(table), this.#moment());
    }
    return table;
  }

  #moment(): Moment {
    return { now: this.clock.now(), random: randomInt };
  }
}
