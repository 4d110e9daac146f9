import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Venue } from "../../core/channel.ts";
import { positionOf } from "../../core/dominoes/match/log.ts";
import { accept, decline, signUp, withdraw } from "../../core/dominoes/tournament/entries.ts";
import { award, matchOf, start, stop } from "../../core/dominoes/tournament/rounds.ts";
import { orderFor, tableIdOf } from "../../core/dominoes/tournament/tables.ts";
import type { MatchNumber, Tournament, TournamentSetup } from "../../core/dominoes/tournament/tournament.ts";
import { isTakingPart, newTournament, tournamentError } from "../../core/dominoes/tournament/tournament.ts";
import type { Person } from "../../core/person.ts";
import type { Store } from "../../store/store.ts";
import type { Actor } from "../actor.ts";
import type { Clock } from "../clock.ts";
import type { Tables } from "../tables/tables.ts";
import { type StoredTournament, type TournamentRef, TournamentStorage } from "./storage.ts";

/** What people can do to a tournament. The `Director` has its tables and its card follow. */
export class Tournaments extends EventEmitter<{ changed: [TournamentRef] }> {
  readonly storage: TournamentStorage;

  constructor(
    store: Store,
    private readonly clock: Clock,
    private readonly tables: Tables,
  ) {
    super();
    this.storage = new TournamentStorage(store);
  }

  async create({ guildId, user, deadline }: Actor, venue: Venue, setup: TournamentSetup): Promise<StoredTournament> {
    const created = await this.storage.create(guildId, venue, deadline, newTournament(user, setup, this.clock.now()));
    this.emit("changed", created.ref);
    return created;
  }

  /** Makes the answer to `create` its card. */
  async adoptCard(ref: TournamentRef, messageId: string, revision: number): Promise<void> {
    await this.storage.saveCard(ref, { messageId, revision });
    this.emit("changed", ref);
  }

  async get(guildId: string, tournamentId: string): Promise<StoredTournament> {
    const stored = await this.storage.read({ guildId, tournamentId });
    if (!stored) throw tournamentError("not-kept");
    return stored;
  }

  /** The one that someone is signed up for or playing in. */
  async enteredBy(guildId: string, userId: string): Promise<StoredTournament | undefined> {
    return (await this.storage.open(guildId)).find(({ tournament }) => isTakingPart(tournament, userId));
  }

  async titlesOf(guildId: string, userId: string): Promise<number> {
    const { tournaments, earlierTitles } = await this.storage.club(guildId);
    return (earlierTitles[userId] ?? 0) + tournaments.filter(({ champions }) => champions.includes(userId)).length;
  }

  signUp(actor: Actor, id: string, partner?: Person): Promise<StoredTournament> {
    return this.#update(actor, id, async (before) => {
      const tournament = signUp(before, actor.user, partner);
      if (await this.#isInAnother(actor.guildId, actor.user.id, id)) throw tournamentError("in-another");
      if (partner && (await this.#isInAnother(actor.guildId, partner.id, id))) throw tournamentError("partner-taken");
      return tournament;
    });
  }

  accept(actor: Actor, id: string, askerId: string): Promise<StoredTournament> {
    return this.#update(actor, id, async (before) => {
      const tournament = accept(before, askerId, actor.user);
      if (await this.#isInAnother(actor.guildId, actor.user.id, id)) throw tournamentError("in-another");
      return tournament;
    });
  }

  decline(actor: Actor, id: string, askerId: string): Promise<StoredTournament> {
    return this.#update(actor, id, (tournament) => decline(tournament, askerId, actor.user.id));
  }

  withdraw(actor: Actor, id: string, userId: string): Promise<StoredTournament> {
    return this.#update(actor, id, (tournament) => withdraw(tournament, userId));
  }

  start(actor: Actor, id: string): Promise<StoredTournament> {
    return this.#update(actor, id, (tournament) => start(tournament, randomInt));
  }

  /** Gives that member's match to their side. */
  async award(
    actor: Actor,
    id: string,
    userId: string,
    round?: number,
  ): Promise<StoredTournament & { at: MatchNumber }> {
    const { guildId } = actor;
    // The match that the organiser had in mind, even if the next round is seated meanwhile.
    const at = matchOf((await this.get(guildId, id)).tournament, userId, round);
    const tableRef = { guildId, tableId: tableIdOf(id, at) };
    const { table } = (await this.tables.storage.read(tableRef)) ?? {};
    const scores = table?.match ? positionOf(table.match).scores : [0, 0];
    const stored = await this.#update(actor, id, (tournament) =>
      award(tournament, matchOf(tournament, userId, at.round), scores, this.clock.now()),
    );
    // The director would too, but may be waiting for Discord while the match is played out and rated.
    const order = table && orderFor(stored.tournament, at, table);
    if (order) await this.tables.order(tableRef, order);
    return { ...stored, at };
  }

  stop(actor: Actor, id: string): Promise<StoredTournament> {
    return this.#update(actor, id, stop);
  }

  async #isInAnother(guildId: string, userId: string, id: string): Promise<boolean> {
    return ((await this.enteredBy(guildId, userId))?.ref.tournamentId ?? id) !== id;
  }

  async #update(
    { guildId, deadline }: Actor,
    tournamentId: string,
    change: (tournament: Tournament) => Tournament | Promise<Tournament>,
  ): Promise<StoredTournament> {
    const stored = await this.storage.update({ guildId, tournamentId }, deadline, change);
    this.emit("changed", stored.ref);
    return stored;
  }
}
