import type { PostingPermission } from "../../platform/basics/channel.ts";
import type { Uptime } from "../../platform/basics/uptime.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import type { TableRef, Tables } from "../dominoes/index.ts";
import { isInPlay, isUnreachable } from "../dominoes/index.ts";
import type { TournamentMessages } from "./messages.ts";
import type { OwnMatches } from "./own-matches.ts";
import type { TournamentRef } from "./records.ts";
import { attemptsToClose } from "./rules/attempts.ts";
import { isToBePlayed, matchesOf } from "./rules/matches.ts";
import { dueAt, tick, withRoundBegun } from "./rules/rounds.ts";
import * as bridge from "./rules/tables.ts";
import { type MatchNumber, seatsItsTables, type Tournament, tournamentError } from "./rules/tournament.ts";
import type { StoredTournament, TournamentStorage } from "./storage.ts";

/** While a round is played, this often a step looks for a table whose player cannot be told of their turn. */
const LOOK_EVERY_MS = 15_000;

/**
 * Runs a tournament. Its record says what should be, and each step does what is still missing, in writes that are safe
 * to repeat. So a kill at any point is made good by the next step.
 */
export class TournamentRunner {
  constructor(
    private readonly storage: TournamentStorage,
    private readonly tables: Tables,
    private readonly messages: Pick<TournamentMessages, "placeFor" | "call" | "lacks" | "show">,
    private readonly clock: Clock,
    private readonly ownMatches: OwnMatches,
  ) {}

  /** The job. While a round is played, it gives the time of the next step. */
  async step(ref: TournamentRef, uptime: Uptime): Promise<number | undefined> {
    const before = await this.storage.read(ref);
    if (!before) return undefined;
    if (!seatsItsTables(before.tournament)) return this.#stepWithoutSeating(ref, uptime);
    const heldUpBy = await this.#orderTables(before);
    const isSeating = await this.#seatOne(before);
    // A round that has ended since it was read may have a table still in play, which the next step ends first.
    const stored = await this.#update(ref, (latest) =>
      latest.rounds.at(-1)?.overAt === before.tournament.rounds.at(-1)?.overAt
        ? tick(latest, this.clock.now(), uptime, heldUpBy)
        : latest,
    );
    // Update the tables first: no step follows once the last card is shown.
    if (stored.revision !== before.revision) return this.clock.now();
    await this.messages.show(stored);
    if (stored.tournament.ending || stored.tournament.rounds.length === 0) return undefined;
    const soon = this.clock.now() + (isSeating ? 0 : LOOK_EVERY_MS);
    return Math.min(soon, dueAt(stored.tournament) ?? soon);
  }

  /** For a league or a night in person, where Pips only keeps the time and posts what is owed. */
  async #stepWithoutSeating(ref: TournamentRef, uptime: Uptime): Promise<number | undefined> {
    const ticked = await this.#update(ref, (latest) => tick(latest, this.clock.now(), uptime));
    if (attemptsToClose(ticked.tournament).length > 0) await this.ownMatches.closeTables(ref);
    const stored = await this.storage.read(ref);
    if (stored) await this.messages.show(stored);
    return undefined;
  }

  /** Gives each table its order. If one is held up, gives what Pips lacks there. */
  async #orderTables({ ref, tournament }: StoredTournament): Promise<PostingPermission[] | undefined> {
    let heldUpBy: PostingPermission[] | undefined;
    for (const at of matchesOf(tournament)) {
      const record = await this.tables.storage.read(tableOf(ref, at));
      if (!record) continue;
      const order = bridge.orderFor(tournament, at, record.table);
      if (order) await this.tables.order(tableOf(ref, at), order);
      if (isUnreachable(record.table, this.clock.now())) heldUpBy ??= this.messages.lacks(record.display);
    }
    return heldUpBy;
  }

  /** One table a step, which keeps a large round within Discord's limits. Gives false once all are seated. */
  async #seatOne(stored: StoredTournament): Promise<boolean> {
    const { ref, tournament } = stored;
    const threadIds: (string | undefined)[] = [];
    for (const at of matchesOf(tournament)) {
      const record = await this.tables.storage.read(tableOf(ref, at));
      threadIds.push(record?.display.parent && record.display.channelId);
      if (!isToBePlayed(tournament, at) || record?.table.tournamentMatch?.isCalled) continue;
      if (!record) await this.#seat(stored, at);
      await this.#call(tableOf(ref, at));
      return true;
    }
    if (!tournament.ending && tournament.rounds.at(-1)?.endsAt === null)
      await this.#update(ref, (latest) => withRoundBegun(latest, threadIds, this.clock.now()));
    return false;
  }

  async #seat(stored: StoredTournament, at: MatchNumber): Promise<void> {
    const { ref } = stored;
    if (!bridge.needsTable(stored.tournament, at)) {
      await this.#update(ref, (tournament) => bridge.withoutTable(tournament, at, this.clock.now()));
      return;
    }
    // The match may have ended, and its table gone, since the tournament was read.
    const stillToBePlayed = async (): Promise<Tournament | undefined> => {
      const { tournament } = (await this.storage.read(ref)) ?? {};
      return tournament && bridge.needsTable(tournament, at) ? tournament : undefined;
    };
    if (!(await stillToBePlayed())) return;
    await this.tables.seat(tableOf(ref, at), await this.messages.placeFor(stored, at), async (moment) => {
      const tournament = await stillToBePlayed();
      if (!tournament) throw tournamentError("over");
      return bridge.tableFor(ref.tournamentId, tournament, at, moment);
    });
  }

  async #call(ref: TableRef): Promise<void> {
    const record = await this.tables.storage.read(ref);
    if (!record || !isInPlay(record.table)) return;
    // A table that is on its last call sends its own ping.
    const isUnheard =
      record.table.tournamentMatch?.lastCall === undefined && !(await this.messages.call({ ...record, ref }));
    await this.tables.order(ref, { kind: "called", isUnheard });
  }

  #update(ref: TournamentRef, change: (tournament: Tournament) => Tournament): Promise<StoredTournament> {
    return this.storage.update(ref, new Deadline(), change);
  }
}

function tableOf({ guildId, tournamentId }: TournamentRef, at: MatchNumber): TableRef {
  return { guildId, tableId: bridge.tableIdOf(tournamentId, at) };
}
