import { randomInt } from "node:crypto";
import type { Venue } from "../../platform/basics/channel.ts";
import type { Person } from "../../platform/basics/person.ts";
import { isRefused } from "../../platform/basics/refusal.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import type { Actor } from "../../platform/store/actor.ts";
import type { Store } from "../../platform/store/store.ts";
import type { StoredTable, Tables } from "../dominoes/index.ts";
import { isInPlay } from "../dominoes/index.ts";
import { attemptAt } from "./rules/attempts.ts";
import { accept, decline, signUp, withdraw } from "./rules/entries.ts";
import { matchOf } from "./rules/matches.ts";
import { type Award, award, completeRounds, effectOf, finishedIfDone, start, stop } from "./rules/rounds.ts";
import { orderFor, scoresAt, tableIdOf } from "./rules/tables.ts";
import type { MatchNumber, Tournament, TournamentSetup } from "./rules/tournament.ts";
import {
  entrantOf,
  entryOf,
  idsOn,
  isTakingPart,
  newTournament,
  seatsItsTables,
  tournamentError,
} from "./rules/tournament.ts";
import { type StoredTournament, TournamentStorage } from "./storage.ts";

/** A `result`, as it is asked for. */
export interface Ruling {
  winnerId: string;
  round?: number;
  score?: [number, number];
}

/** Someone can be at only one night at a time, but a league keeps nobody out of anything. */
function isAtNight({ tournament }: StoredTournament, userId: string): boolean {
  return !tournament.days && isTakingPart(tournament, userId);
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

  get(guildId: string, tournamentId: string): Promise<StoredTournament> {
    return this.storage.get({ guildId, tournamentId });
  }

  /** Those that someone is signed up for or playing in. */
  async enteredBy(guildId: string, userId: string): Promise<StoredTournament[]> {
    return (await this.storage.open(guildId)).filter(({ tournament }) => isTakingPart(tournament, userId));
  }

  /** Those that this person could sign up for now. */
  async openTo({ guildId, user }: Actor): Promise<StoredTournament[]> {
    const open = await this.storage.open(guildId);
    const isBusy = open.some((one) => isAtNight(one, user.id));
    return open.filter(({ tournament }) => (tournament.days || !isBusy) && !isRefused(() => signUp(tournament, user)));
  }

  async titlesOf(guildId: string, userId: string): Promise<number> {
    const { tournaments, earlierTitles } = await this.storage.tournamentIndex(guildId);
    return (earlierTitles[userId] ?? 0) + tournaments.filter(({ champions }) => champions.includes(userId)).length;
  }

  signUp(actor: Actor, id: string, partner?: Person): Promise<StoredTournament> {
    return this.#update(actor, id, async (before) => {
      const tournament = signUp(before, actor.user, partner);
      if (tournament.days) return tournament;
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
      if (!tournament.days && (await this.#isInAnother(actor.guildId, actor.user.id, id)))
        throw tournamentError("in-another");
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
      partner = entryOf(tournament, userId)?.people.find((one) => one.id !== userId);
      return withdraw(tournament, userId, actor.user);
    });
    return { ...stored, partner };
  }

  start(actor: Actor, id: string): Promise<StoredTournament> {
    return this.#update(actor, id, (tournament) => start(tournament, randomInt, this.clock.now()));
  }

  /** What `award` would do. Nothing is changed. */
  async previewAward(
    { guildId }: Actor,
    id: string,
    { winnerId, round, score }: Ruling,
  ): Promise<Award & { isInPlay: boolean }> {
    const stored = await this.get(guildId, id);
    const [before, at] = [stored.tournament, matchOf(stored.tournament, winnerId, round)];
    const { table } = (await this.#tableOf(stored, at)) ?? {};
    const after = finishedIfDone(award(before, at, scoresAt(table), this.clock.now(), { score }));
    return { at, before, after, isInPlay: seatsItsTables(before) || (table !== undefined && isInPlay(table)) };
  }

  /** Gives that member's match to their side. With `expected`, it refuses if that would have any other effect. */
  async award(actor: Actor, id: string, ruling: Ruling, expected?: string): Promise<StoredTournament & Award> {
    const asked = await this.get(actor.guildId, id);
    // The match that the organiser had in mind, even if the next round is seated meanwhile.
    const at = matchOf(asked.tournament, ruling.winnerId, ruling.round);
    const [open, decision] = [await this.#tableOf(asked, at), { by: actor.user, score: ruling.score }];
    let before = asked.tournament;
    const stored = await this.#update(actor, id, (latest) => {
      before = latest;
      const own = matchOf(latest, ruling.winnerId, at.round);
      const after = award(latest, own, scoresAt(open?.table), this.clock.now(), decision);
      if (expected && expected !== effectOf({ at, before, after: finishedIfDone(after) }))
        throw tournamentError("moved-on");
      return after;
    });
    // End the table now. The runner may be waiting for Discord, and meanwhile the match could be played out and rated.
    const order = open && orderFor(stored.tournament, at, open.table);
    if (order) await this.tables.order(open.ref, order);
    return { ...stored, at, before, after: finishedIfDone(stored.tournament) };
  }

  /** `rounds` is how many complete rounds the question named. If that has changed at a night, this refuses. */
  stop(actor: Actor, id: string, rounds?: number): Promise<StoredTournament> {
    return this.#update(actor, id, (tournament) => {
      if (!tournament.league && rounds !== undefined && rounds !== completeRounds(tournament))
        throw tournamentError("moved-on");
      return stop(tournament, actor.user);
    });
  }

  async #isInAnother(guildId: string, userId: string, id: string): Promise<boolean> {
    return (await this.storage.open(guildId)).some((one) => one.ref.tournamentId !== id && isAtNight(one, userId));
  }

  async #tableOf({ ref, tournament }: StoredTournament, at: MatchNumber): Promise<StoredTable | undefined> {
    const tableRef = {
      guildId: ref.guildId,
      tableId: attemptAt(tournament, at).tableId ?? tableIdOf(ref.tournamentId, at),
    };
    const record = await this.tables.storage.read(tableRef);
    return record && { ...record, ref: tableRef };
  }

  async #update(
    { guildId, deadline }: Actor,
    tournamentId: string,
    change: (tournament: Tournament) => Tournament | Promise<Tournament>,
  ): Promise<StoredTournament> {
    return this.storage.update({ guildId, tournamentId }, deadline, change);
  }
}
