import { randomInt } from "node:crypto";
import type { Venue } from "../../platform/basics/channel.ts";
import type { Person } from "../../platform/basics/person.ts";
import { isRefused } from "../../platform/basics/refusal.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import type { Actor } from "../../platform/store/actor.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Table, Tables } from "../dominoes/index.ts";
import { positionOf } from "../dominoes/index.ts";
import { accept, decline, signUp, withdraw } from "./rules/entries.ts";
import { type Award, award, completeRounds, effectOf, finishedIfDone, matchOf, start, stop } from "./rules/rounds.ts";
import { orderFor, tableIdOf } from "./rules/tables.ts";
import type { Tournament, TournamentSetup } from "./rules/tournament.ts";
import { entrantOf, idsOn, isTakingPart, newTournament, tournamentError } from "./rules/tournament.ts";
import { type StoredTournament, TournamentStorage } from "./storage.ts";

function scoresAt(table: Table | undefined): number[] {
  return table?.match ? positionOf(table.match).scores : [0, 0];
}

/** What people can do to a tournament. The runner then brings its tables and its card into line. */
export class Tournaments {
  readonly storage: TournamentStorage;

  constructor(
    store: Store,
    private readonly clock: Clock,
    private readonly tables: Tables,
  ) {
    this.storage = new TournamentStorage(store);
  }

  async create(
    { guildId, user, deadline }: Actor,
    venue: Venue,
    setup: TournamentSetup,
    asModerator = false,
  ): Promise<StoredTournament> {
    return this.storage.create(guildId, venue, deadline, newTournament(user, setup, this.clock.now()), asModerator);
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

  /** Those that this person could sign up for now. */
  async openTo({ guildId, user }: Actor): Promise<StoredTournament[]> {
    const open = await this.storage.open(guildId);
    if (open.some(({ tournament }) => isTakingPart(tournament, user.id))) return [];
    return open.filter(({ tournament }) => !isRefused(() => signUp(tournament, user)));
  }

  async titlesOf(guildId: string, userId: string): Promise<number> {
    const { tournaments, earlierTitles } = await this.storage.tournamentIndex(guildId);
    return (earlierTitles[userId] ?? 0) + tournaments.filter(({ champions }) => champions.includes(userId)).length;
  }

  signUp(actor: Actor, id: string, partner?: Person): Promise<StoredTournament> {
    return this.#update(actor, id, async (before) => {
      const tournament = signUp(before, actor.user, partner);
      if (await this.#isInAnother(actor.guildId, actor.user.id, id)) throw tournamentError("in-another");
      // A pair that comes back brings its other member too.
      for (const userId of partner ? [partner.id] : idsOn(tournament, [entrantOf(tournament, actor.user.id)]))
        if (await this.#isInAnother(actor.guildId, userId, id))
          throw tournamentError(partner ? "partner-taken" : "started");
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

  /** Gives their partner too, if they had one. */
  async withdraw(actor: Actor, id: string, userId: string): Promise<StoredTournament & { partner?: Person }> {
    let partner: Person | undefined;
    const stored = await this.#update(actor, id, (tournament) => {
      partner = tournament.entrants[entrantOf(tournament, userId)]?.people.find((one) => one.id !== userId);
      return withdraw(tournament, userId, actor.user);
    });
    return { ...stored, partner };
  }

  start(actor: Actor, id: string): Promise<StoredTournament> {
    return this.#update(actor, id, (tournament) => start(tournament, randomInt));
  }

  /** What `award` would do. Nothing is changed. */
  async previewAward({ guildId }: Actor, id: string, userId: string, round?: number): Promise<Award> {
    const { tournament: before } = await this.get(guildId, id);
    const at = matchOf(before, userId, round);
    const { table } = (await this.tables.storage.read({ guildId, tableId: tableIdOf(id, at) })) ?? {};
    return { at, before, after: finishedIfDone(award(before, at, scoresAt(table), this.clock.now())) };
  }

  /** Gives that member's match to their side. */
  async award(
    actor: Actor,
    id: string,
    userId: string,
    round?: number,
    expected?: string,
  ): Promise<StoredTournament & Award> {
    const { guildId, user } = actor;
    let { tournament: before } = await this.get(guildId, id);
    // The match that the organiser had in mind, even if the next round is seated meanwhile.
    const at = matchOf(before, userId, round);
    const tableRef = { guildId, tableId: tableIdOf(id, at) };
    const { table } = (await this.tables.storage.read(tableRef)) ?? {};
    const stored = await this.#update(actor, id, (latest) => {
      before = latest;
      const after = award(latest, matchOf(latest, userId, at.round), scoresAt(table), this.clock.now(), user);
      if (expected && expected !== effectOf({ at, before, after: finishedIfDone(after) }))
        throw tournamentError("moved-on");
      return after;
    });
    // End the table now. The runner may be waiting for Discord, and meanwhile the match could be played out and rated.
    const order = table && orderFor(stored.tournament, at, table);
    if (order) await this.tables.order(tableRef, order);
    return { ...stored, at, before, after: finishedIfDone(stored.tournament) };
  }

  /** `rounds` is how many complete rounds the question named. If that has changed, this refuses. */
  stop(actor: Actor, id: string, rounds?: number): Promise<StoredTournament> {
    return this.#update(actor, id, (tournament) => {
      if (rounds !== undefined && rounds !== completeRounds(tournament)) throw tournamentError("moved-on");
      return stop(tournament, actor.user);
    });
  }

  async #isInAnother(guildId: string, userId: string, id: string): Promise<boolean> {
    return ((await this.enteredBy(guildId, userId))?.ref.tournamentId ?? id) !== id;
  }

  async #update(
    { guildId, deadline }: Actor,
    tournamentId: string,
    change: (tournament: Tournament) => Tournament | Promise<Tournament>,
  ): Promise<StoredTournament> {
    return this.storage.update({ guildId, tournamentId }, deadline, change);
  }
}
