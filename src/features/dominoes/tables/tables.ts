import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Venue } from "../../../platform/basics/channel.ts";
import type { Person } from "../../../platform/basics/person.ts";
import { Refusal } from "../../../platform/basics/refusal.ts";
import { MINUTE_MS } from "../../../platform/basics/time.ts";
import type { Uptime } from "../../../platform/basics/uptime.ts";
import type { Clock } from "../../../platform/runtime/clock.ts";
import { Cooldown } from "../../../platform/runtime/cooldown.ts";
import type { Actor } from "../../../platform/store/actor.ts";
import { Deadline } from "../../../platform/store/deadline.ts";
import type { Store } from "../../../platform/store/store.ts";
import type { Manners } from "../../servers/index.ts";
import type { StoredTable, TableRef, TableVenue } from "../records/tables.ts";
import { newTableId } from "../records/tables.ts";
import type { PingOutcome } from "../rules/table/act.ts";
import { type Acted, type Action, act, type PlayerAction, type TournamentOrder } from "../rules/table/act.ts";
import { noShowsAt } from "../rules/table/forfeits.ts";
import { freeSeatsAt, heldInvitees, invitationOf } from "../rules/table/invitations.ts";
import { byUrgency, whyNoRoom } from "../rules/table/own-tables.ts";
import type { Pace } from "../rules/table/pace.ts";
import { PACES } from "../rules/table/pace.ts";
import { openTable, type TableSetup } from "../rules/table/seating.ts";
import type { Moment, Table } from "../rules/table/table.ts";
import {
  isFinished,
  isFreeToJoin,
  isInPlay,
  mover,
  namedAt,
  seatedOrInvitedIds,
  seatOf,
  tableError,
} from "../rules/table/table.ts";
import { isComputersTurn, isOverdue } from "../rules/table/turns.ts";
import { ComputerPlayer } from "./computer-player.ts";
import type { Newcomer, TableUpdate, UpdateTerms } from "./storage.ts";
import { TableStorage } from "./storage.ts";

/** A quick or league match takes its player from a lobby only if nobody else sits there or is expected. */
function isUnwatched(table: Table, userId: string): boolean {
  return isFreeToJoin(table, userId) && heldInvitees(table).length === 0;
}

interface TableEvents {
  /** Every update, once it is stored. */
  updated: [TableUpdate];
}

/** What can be done at a domino table. An action and the computers' replies are stored in one write. */
export class Tables extends EventEmitter<TableEvents> {
  readonly storage: TableStorage;
  readonly #computer = new ComputerPlayer();
  /** Those who lately left a match before their first move, and so had it called off. */
  readonly #noShows: Cooldown;

  constructor(
    store: Store,
    private readonly clock: Clock,
    private readonly manners: Manners,
  ) {
    super();
    this.#noShows = new Cooldown(clock, 10 * MINUTE_MS);
    this.storage = new TableStorage(store);
  }

  async open(actor: Actor, channel: Venue, setup: TableSetup, tableId = newTableId()): Promise<TableUpdate> {
    const { guildId, user, deadline } = actor;
    const named = [setup.partner ?? [], setup.opponents ?? []].flat().map(({ id }) => id);
    const unpinged = named.filter((id) => !this.manners.mayPing(actor, id));
    const table = openTable(user, { ...setup, unpinged }, this.#moment());
    // Against the computer it is dealt at once, and the first move may be a forced one.
    const opened = await this.#withReplies(act(table, { kind: "look", by: user }, this.#moment()));
    // A doubled command is refused, as they already sit in its lobby, so nobody is pinged twice.
    const terms = {
      deadline,
      by: user.id,
      newcomer: this.#newcomer(user, table, table.isQuick || table.leagueMatch ? isUnwatched : isFinished),
    };
    const ref = { guildId, tableId };
    const update = await this.storage.create(ref, channel, terms, async () => opened);
    for (const id of named) if (!unpinged.includes(id)) this.manners.notePing(actor, id);
    return this.#tell(update);
  }

  /** Makes a table with its seats filled, unless it is there already or `make` refuses. */
  seat(ref: TableRef, venue: TableVenue, make: (moment: Moment) => Promise<Table>): Promise<void> {
    const seating = this.storage.create(ref, venue, { deadline: new Deadline() }, async () => {
      if (await this.storage.read(ref)) throw tableError("full");
      return { table: await make(this.#moment()), events: [] };
    });
    return this.#unlessRefused(seating.then((update) => this.#tell(update)));
  }

  async do({ guildId, user, deadline }: Actor, tableId: string, playerAction: PlayerAction): Promise<TableUpdate> {
    const ref = { guildId, tableId };
    const wanted = await this.#seatWanted(ref, playerAction);
    const until =
      playerAction.kind === "join" && wanted && !invitationOf(wanted, user.id) && this.#noShows.until(guildId, user.id);
    if (until) throw new Refusal({ kind: "recent-no-show", until });
    const newcomer = wanted && this.#newcomer(user, wanted, isFreeToJoin);
    return this.#update(ref, { deadline, by: user.id, newcomer }, { ...playerAction, by: user });
  }

  /** Holds seats for more people at the actor's own lobby. */
  async invite(actor: Actor, tableId: string, rematches: number, people: Person[]): Promise<TableUpdate> {
    const invite = people.map(({ id, name }) => ({
      id,
      name,
      ...(!this.manners.mayPing(actor, id) && { isQuiet: true }),
    }));
    const update = await this.do(actor, tableId, { kind: "change", rematches, change: { invite } });
    for (const { id, isQuiet } of invite) if (!isQuiet) this.manners.notePing(actor, id);
    return update;
  }

  /** The paces that this lobby could have, given the other tables at which its opener sits. */
  async pacesFor(actor: Actor, { ref, table }: StoredTable): Promise<Pace[]> {
    if (table.isUnpaced) return [];
    const { id } = actor.user;
    const others = (await this.of(actor)).flatMap((one) => (one.ref.tableId === ref.tableId ? [] : one.table));
    // They would get up from a live table at which nobody needs them.
    const kept = others.filter(
      (one) => seatOf(one, id) !== null && (one.isSlow || !(one.isQuick || isFreeToJoin(one, id))),
    );
    return PACES.filter((pace) => !whyNoRoom({ ...table, isSlow: pace === "slow" }, kept));
  }

  order(ref: TableRef, order: TournamentOrder): Promise<void> {
    return this.#unlessRefused(this.#update(ref, { deadline: new Deadline() }, order));
  }

  /** Starts a turn's clock, or stops it until its player has been told again. */
  notePingOutcome(ref: TableRef, kind: PingOutcome["kind"], { turnCount, retellings }: Table): Promise<void> {
    return this.#unlessRefused(this.#update(ref, { deadline: new Deadline() }, { kind, turnCount, retellings }));
  }

  /** The table as it is, and as the action would leave it. Nothing is changed. */
  async preview(
    { guildId, user }: Actor,
    tableId: string,
    playerAction: PlayerAction,
  ): Promise<{ before: Table; after: Table }> {
    const before = (await this.storage.read({ guildId, tableId }))?.table;
    if (!before) throw tableError("closed");
    return { before, after: act(before, { ...playerAction, by: user }, this.#moment()).table };
  }

  /** The tables that seat or invite someone. The first is the one that they mean when they name none. */
  async of({ guildId, user }: Actor): Promise<StoredTable[]> {
    const compare = byUrgency(user.id);
    return (await this.storage.of(guildId, user.id)).sort((one, other) => compare(one.table, other.table));
  }

  /** The lobbies in a server at which someone could take a seat, the newest first. */
  async openTo({ guildId, user }: Actor): Promise<StoredTable[]> {
    const lobbies: StoredTable[] = [];
    for await (const stored of this.storage.inServer(guildId)) {
      if (freeSeatsAt(stored.table) > 0 && !seatedOrInvitedIds(stored.table).includes(user.id)) lobbies.push(stored);
    }
    return lobbies.sort((one, other) => other.table.touchedAt - one.table.touchedAt);
  }

  /** Takes the user's seat and name off every table in the server. It scans, as they may be named at tables they left. */
  async forget(guildId: string, userId: string, deadline: Deadline): Promise<void> {
    // Wait for any table that a tournament is seating, or the scan would miss it.
    await this.storage.drain(guildId);
    for await (const { ref, table } of this.storage.inServer(guildId)) {
      if (!namedAt(table).some(({ id }) => id === userId)) continue;
      await this.#unlessRefused(this.#update(ref, { deadline }, { kind: "forget", by: { id: userId, name: "" } }));
    }
  }

  /** Does what time has made due: closes an untouched table, frees held seats, restarts a clock, or moves for an idler. */
  processDue(ref: TableRef, uptime: Uptime): Promise<void> {
    const processing = this.storage.update(ref, { deadline: new Deadline() }, async (table) => {
      if (table.isClosed) return { table, events: [] };
      const ticked = act(table, { kind: "tick", uptime }, this.#moment());
      if (!isOverdue(ticked.table, this.clock.now())) return this.#withReplies(ticked);
      if (!mover(ticked.table)) return act(ticked.table, { kind: "miss-last-call" }, this.#moment());
      return this.#withReplies(await this.#withComputersMove(ticked));
    });
    return this.#unlessRefused(processing.then((update) => this.#tell(update)));
  }

  stop(): Promise<void> {
    return this.#computer.stop();
  }

  /** The table at which an action would seat someone. A change of pace counts, as it may clash with their other tables. */
  async #seatWanted(ref: TableRef, action: PlayerAction): Promise<Table | undefined> {
    const pace = action.kind === "change" && "pace" in action.change ? action.change.pace : undefined;
    if (!pace && action.kind !== "join" && action.kind !== "rematch") return undefined;
    const table = (await this.storage.read(ref))?.table;
    return table && pace ? { ...table, isSlow: pace === "slow" } : table;
  }

  #newcomer(by: Person, wanted: Table, mayGetUp: (from: Table, userId: string) => boolean): Newcomer {
    return {
      id: by.id,
      wanted,
      getUp: (from) => {
        if (from.isQuick && isInPlay(from) && !wanted.isQuick) return act(from, { kind: "drop" }, this.#moment());
        return mayGetUp(from, by.id) ? act(from, { kind: "leave", by }, this.#moment()) : undefined;
      },
    };
  }

  async #update(ref: TableRef, terms: UpdateTerms, action: Action): Promise<TableUpdate> {
    const update = await this.storage.update(ref, terms, (table) =>
      this.#withReplies(act(table, action, this.#moment())),
    );
    return this.#tell(update);
  }

  async #unlessRefused(update: Promise<TableUpdate>): Promise<void> {
    try {
      await update;
    } catch (error) {
      // The table has closed since it was found, which leaves nothing to do.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  #tell(update: TableUpdate): TableUpdate {
    if (update.vacated) this.#tell(update.vacated);
    const { ref, table, events } = update;
    if (events.includes("ended") && table.result?.ending === "called-off" && !table.tournamentMatch)
      for (const { id } of noShowsAt(table)) this.#noShows.start(ref.guildId, id);
    this.emit("updated", update);
    return update;
  }

  async #withReplies(first: Acted): Promise<Acted> {
    let acted = first;
    while (isComputersTurn(acted.table)) acted = await this.#withComputersMove(acted);
    return acted;
  }

  async #withComputersMove({ table, events }: Acted): Promise<Acted> {
    const next = act(table, { kind: "computer-move", move: await this.#computer.choose(table) }, this.#moment());
    return { table: next.table, events: [...events, ...next.events] };
  }

  #moment(): Moment {
    return { now: this.clock.now(), random: randomInt };
  }
}
