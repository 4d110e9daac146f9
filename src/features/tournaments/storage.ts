import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Venue } from "../../platform/basics/channel.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import type { Shown } from "../../platform/store/shown.ts";
import { notYetShown } from "../../platform/store/shown.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Store } from "../../platform/store/store.ts";
import type { EndListener } from "../dominoes/index.ts";
import { tournamentOf } from "../dominoes/index.ts";
import { awardBadges, badgeRecords } from "../servers/index.ts";
import type { Card, Listing, TournamentIndex, TournamentRecord, TournamentRef } from "./records.ts";
import {
  isEndOwed,
  isNewsOwed,
  reportMessageOf,
  tournamentIndexRecords,
  tournamentRecords,
  withTournament,
} from "./records.ts";
import { withLeagueResult } from "./rules/attempts.ts";
import { reportNamed, withoutReport, withReport } from "./rules/reports.ts";
import { championsOf } from "./rules/standings.ts";
import { withResultOf } from "./rules/tables.ts";
import { type Tournament, tournamentError } from "./rules/tournament.ts";

const KEPT = 50;
const MOST_AT_ONCE = 25;
const MOST_FOR_A_MEMBER = 3;

export interface StoredTournament extends TournamentRecord {
  ref: TournamentRef;
}

function slotOf({ guildId, tournamentId }: TournamentRef): Slot<TournamentRecord> {
  return tournamentRecords.at(guildId, tournamentId);
}

function listingOf(id: string, record: TournamentRecord): Listing {
  const { tournament, card } = record;
  const { name, createdAt, ending } = tournament;
  const [isOver, champions] = [ending !== null, championsOf(tournament)];
  return {
    id,
    name,
    createdAt,
    channelId: card.channelId,
    isOver,
    isAtRest: isOver && !isNewsOwed(record),
    champions,
  };
}

/** The records of the tournaments. Each update holds its server's list too, so a rule may span a server's tournaments. */
export class TournamentStorage {
  constructor(private readonly store: Store) {}

  async tournamentIndex(guildId: string): Promise<TournamentIndex> {
    return (await this.store.read(tournamentIndexRecords.at(guildId))) ?? { tournaments: [], earlierTitles: {} };
  }

  async read(ref: TournamentRef): Promise<StoredTournament | undefined> {
    const record = await this.store.read(slotOf(ref));
    return record && { ...record, ref };
  }

  async get(ref: TournamentRef): Promise<StoredTournament> {
    const stored = await this.read(ref);
    if (!stored) throw tournamentError("not-kept");
    return stored;
  }

  /** Those of a server that are not over. */
  async open(guildId: string): Promise<StoredTournament[]> {
    const listed = (await this.tournamentIndex(guildId)).tournaments.filter(({ isOver }) => !isOver);
    const records = await Promise.all(listed.map(({ id }) => this.read({ guildId, tournamentId: id })));
    return records.filter((one) => one !== undefined);
  }

  /** It also deletes the oldest finished tournaments, if there are too many. Their titles stay. */
  async create(
    guildId: string,
    venue: Venue,
    deadline: Deadline,
    tournament: Tournament,
    asModerator: boolean,
  ): Promise<StoredTournament> {
    const ref = { guildId, tournamentId: randomBytes(6).toString("hex") };
    const record = { tournament, revision: 1, card: notYetShown(venue) };
    const { tournaments: before } = await this.tournamentIndex(guildId);
    const goneIds = before
      .filter(({ isAtRest }) => isAtRest)
      .slice(KEPT)
      .map(({ id }) => id);
    const goneSlots = goneIds.map((id) => tournamentRecords.at(guildId, id));

    return this.store.update(
      [tournamentIndexRecords.at(guildId), slotOf(ref), ...goneSlots],
      deadline,
      async (draft) => {
        const open = await this.open(guildId);
        if (open.some(({ card }) => card.channelId === venue.channelId)) throw tournamentError("one-here");
        if (open.length >= MOST_AT_ONCE) throw tournamentError("too-many");
        const own = open.filter((one) => one.tournament.organiser.id === tournament.organiser.id);
        if (!asModerator && own.length >= MOST_FOR_A_MEMBER) throw tournamentError("too-many-own");
        const tournamentIndex = await this.tournamentIndex(guildId);
        const earlierTitles = { ...tournamentIndex.earlierTitles };
        for (const id of tournamentIndex.tournaments.flatMap((one) => (goneIds.includes(one.id) ? one.champions : [])))
          earlierTitles[id] = (earlierTitles[id] ?? 0) + 1;
        const kept = tournamentIndex.tournaments.filter(({ id }) => !goneIds.includes(id));
        draft.write(tournamentIndexRecords.at(guildId), {
          tournaments: [listingOf(ref.tournamentId, record), ...kept],
          earlierTitles,
        });
        draft.write(slotOf(ref), record);
        for (const slot of goneSlots) draft.delete(slot);
        return { ...record, ref };
      },
    );
  }

  update(
    ref: TournamentRef,
    deadline: Deadline,
    change: (tournament: Tournament) => Tournament | Promise<Tournament>,
  ): Promise<StoredTournament> {
    return this.#write(ref, deadline, async (record) => {
      const changed = await change(record.tournament);
      return changed === record.tournament ? record : withTournament(record, changed);
    });
  }

  async saveCard(ref: TournamentRef, change: Partial<Card>): Promise<void> {
    await this.#write(ref, new Deadline(), async (record) => ({ ...record, card: { ...record.card, ...change } }));
  }

  /** The other side's time to answer runs from when its message is first shown. */
  async saveReportMessage(ref: TournamentRef, id: string, change: Partial<Shown>, now: number): Promise<void> {
    await this.#write(ref, new Deadline(), async (record) => {
      const report = reportNamed(record.tournament, id);
      if (!report) return record;
      const toldAt = report.toldAt ?? (change.revision === undefined ? undefined : now);
      const reportMessages = { ...record.reportMessages, [id]: { ...reportMessageOf(record, id), ...change } };
      return { ...record, tournament: withReport(record.tournament, id, { toldAt }), reportMessages };
    });
  }

  async deleteReport(ref: TournamentRef, id: string): Promise<void> {
    await this.#write(ref, new Deadline(), async (record) => {
      const { [id]: _, ...reportMessages } = record.reportMessages ?? {};
      return { ...record, tournament: withoutReport(record.tournament, id), reportMessages };
    });
  }

  /**
   * Only the change shows whose badges must be held, and asking for them midway could deadlock with a match that is
   * ending. So a change that gives a title writes nothing at first, and is made again with `heldIds`.
   */
  async #write(
    ref: TournamentRef,
    deadline: Deadline,
    change: (record: TournamentRecord) => Promise<TournamentRecord>,
    heldIds: string[] = [],
  ): Promise<StoredTournament> {
    const indexSlot = tournamentIndexRecords.at(ref.guildId);
    const slots = [indexSlot, slotOf(ref), ...heldIds.map((id) => badgeRecords.at(ref.guildId, id))];
    const outcome = await this.store.update<StoredTournament | { needs: string[] }>(slots, deadline, async (draft) => {
      const before = await draft.read(slotOf(ref));
      if (!before) throw tournamentError("not-kept");
      let record = await change(before);
      if (record === before) return { ...record, ref };
      const champions = championsOf(record.tournament);
      if (champions.join() !== championsOf(before.tournament).join()) {
        if (champions.some((id) => !heldIds.includes(id))) return { needs: champions };
        // A badge that has not been announced yet is still news.
        const firstTitles = isEndOwed(before) ? [...(before.firstTitles ?? [])] : [];
        for (const id of champions)
          if ((await awardBadges(draft, ref.guildId, id, { wonTitle: true })).length > 0) firstTitles.push(id);
        record = { ...record, firstTitles };
      }
      const [tournamentIndex, listing] = [await this.tournamentIndex(ref.guildId), listingOf(ref.tournamentId, record)];
      // One that was called off is kept only until its tables and messages say so.
      if (listing.isAtRest && record.tournament.ending === "called-off") {
        draft.write(indexSlot, {
          ...tournamentIndex,
          tournaments: tournamentIndex.tournaments.filter(({ id }) => id !== listing.id),
        });
        draft.delete(slotOf(ref));
        return { ...record, ref };
      }
      // If the list was damaged, the tournament is missing from it and is added again.
      const at = tournamentIndex.tournaments.findIndex(({ id }) => id === listing.id);
      // The oldest are deleted first, and a long league must not be among them the day after it ends.
      const goesFirst = at < 0 || (listing.isOver && !before.tournament.ending && record.tournament.league);
      const others = tournamentIndex.tournaments.filter(({ id }) => id !== listing.id);
      const tournaments = others.toSpliced(goesFirst ? 0 : at, 0, listing);
      if (!isDeepStrictEqual(tournaments, tournamentIndex.tournaments))
        draft.write(indexSlot, { ...tournamentIndex, tournaments });
      draft.write(slotOf(ref), record);
      return { ...record, ref };
    });
    return "needs" in outcome ? this.#write(ref, deadline, change, outcome.needs) : outcome;
  }
}

/** Takes a match's result to its tournament. That never ends the tournament, so the server's list stays as it is. */
export function tournamentListener(clock: Clock): EndListener {
  return {
    slots({ guildId }, table) {
      const match = tournamentOf(table);
      return match ? [slotOf({ guildId, ...match })] : [];
    },
    async hear(draft, { guildId }, table) {
      const [match, now] = [tournamentOf(table), clock.now()];
      const slot = match && slotOf({ guildId, ...match });
      const record = slot && (await draft.read(slot));
      if (!record) return table;
      const tournament = table.leagueMatch
        ? withLeagueResult(record.tournament, table, now)
        : withResultOf(record.tournament, table, now);
      draft.write(slot, withTournament(record, tournament));
      return table;
    },
  };
}
