import type { PostingPermission } from "../../platform/basics/refusal.ts";
import type { Uptime } from "../../platform/basics/uptime.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import type { StoredTable, TableRef, TableVenue } from "../dominoes/records/tables.ts";
import { isInPlay } from "../dominoes/rules/table/table.ts";
import { isUnreachable } from "../dominoes/rules/table/turns.ts";
import type { Tables } from "../dominoes/tables/tables.ts";
import type { Card } from "./records.ts";
import { dueAt, SEEN_EVERY_MS, tick, withRoundBegun } from "./rules/rounds.ts";
import * as bridge from "./rules/tables.ts";
import { type MatchNumber, type Tournament, tournamentError } from "./rules/tournament.ts";
import type { StoredTournament, TournamentRef, TournamentStorage } from "./storage.ts";

/** What a tournament needs of Discord. None of it throws, so no trouble there can stall a tournament. */
export interface Stage {
  /** Where a match is to be played. */
  placeFor(stored: StoredTournament, at: MatchNumber): Promise<TableVenue>;
  /** Pings a table's players. Gives whether Discord took that. */
  call(table: StoredTable): Promise<boolean>;
  /** The permissions that Pips is known to lack for a ping there. */
  lacks(venue: TableVenue): PostingPermission[];
  /** Brings the card up to date, and announces a bye and the end. Gives what has changed about the card. */
  show(stored: StoredTournament): Promise<Partial<Card>>;
}

/**
 * Runs a tournament. Its record says what should be, and each step does what is still missing, in writes that are safe
 * to repeat. So a kill at any point is made good by the next step.
 */
export class TournamentRunner {
  constructor(
    private readonly storage: TournamentStorage,
    private readonly tables: Tables,
    private readonly stage: Stage,
    private readonly clock: Clock,
  ) {}

  /** Gives the time of the next step, if it needs another. A tournament's steps must not overlap. */
  async step(ref: TournamentRef, { backAt }: Uptime): Promise<number | null> {
    const before = await this.storage.read(ref);
    if (!before) return null;
    const heldUpBy = await this.#tendTables(before);
    const isSeating = await this.#seatOne(before);
    // A round that has ended since it was read may have a table still in play, which the next step ends first.
    const stored = await this.#update(ref, (latest) =>
      latest.rounds.at(-1)?.overAt === before.tournament.rounds.at(-1)?.overAt
        ? tick(latest, this.clock.now(), backAt, heldUpBy)
        : latest,
    );
    // Its tables come first, as the card's last word lets it rest.
    if (stored.revision !== before.revision) return this.clock.now();

    const isOwed = stored.card.revision !== stored.revision;
    const card = isOwed ? await this.stage.show(stored) : {};
    if (Object.keys(card).length > 0) await this.storage.saveCard(ref, card);
    if (stored.tournament.ending && (!isOwed || card.revision === stored.revision)) return null;
    const soon = this.clock.now() + (isSeating ? 0 : SEEN_EVERY_MS);
    return Math.min(soon, dueAt(stored.tournament) ?? soon);
  }

  /** Gives each table its order. If one is held up, gives what Pips lacks there. */
  async #tendTables({ ref, tournament }: StoredTournament): Promise<PostingPermission[] | undefined> {
    let heldUpBy: PostingPermission[] | undefined;
    for (const at of bridge.matchesOf(tournament)) {
      const record = await this.tables.storage.read(tableOf(ref, at));
      if (!record) continue;
      const order = bridge.orderFor(tournament, at, record.table);
      if (order) await this.tables.order(tableOf(ref, at), order);
      if (isUnreachable(record.table, this.clock.now())) heldUpBy ??= this.stage.lacks(record.display);
    }
    return heldUpBy;
  }

  /** One table a step, which keeps a large round within Discord's limits. Gives false once all are seated. */
  async #seatOne(stored: StoredTournament): Promise<boolean> {
    const { ref, tournament } = stored;
    const threadIds: (string | undefined)[] = [];
    for (const at of bridge.matchesOf(tournament)) {
      const record = await this.tables.storage.read(tableOf(ref, at));
      threadIds.push(record?.display.parent && record.display.channelId);
      if (!bridge.isToBePlayed(tournament, at) || record?.table.tournamentMatch?.isCalled) continue;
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
    await this.tables.seat(tableOf(ref, at), await this.stage.placeFor(stored, at), async (moment) => {
      const tournament = await stillToBePlayed();
      if (!tournament) throw tournamentError("over");
      return bridge.tableFor(ref.tournamentId, tournament, at, moment);
    });
  }

  async #call(ref: TableRef): Promise<void> {
    const record = await this.tables.storage.read(ref);
    if (!record || !isInPlay(record.table)) return;
    // A last call is a ping of the table's own.
    const isUnheard =
      record.table.tournamentMatch?.lastCall === undefined && !(await this.stage.call({ ...record, ref }));
    await this.tables.order(ref, { kind: "called", isUnheard });
  }

  #update(ref: TournamentRef, change: (tournament: Tournament) => Tournament): Promise<StoredTournament> {
    return this.storage.update(ref, new Deadline(), change);
  }
}

function tableOf({ guildId, tournamentId }: TournamentRef, at: MatchNumber): TableRef {
  return { guildId, tableId: bridge.tableIdOf(tournamentId, at) };
}
