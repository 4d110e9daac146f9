import { LRUCache } from "lru-cache";
import type { Venue } from "../../platform/basics/channel.ts";
import { MINUTE_MS } from "../../platform/basics/time.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { KeyedQueue } from "../../platform/runtime/queue.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Draft, Store } from "../../platform/store/store.ts";
import type { Act, Badge, LoggedAct, Moderation, Server, ServerSettings } from "../servers/index.ts";
import { awardBadges, badgeRecords, NEW_SERVER, readServer, serverRecords } from "../servers/index.ts";
import { playerRecords } from "./records/players.ts";
import type { RoundRecord } from "./records/rounds.ts";
import { calledOff, roundRecords } from "./records/rounds.ts";
import { medalRecords, seasonRecords } from "./records/seasons.ts";
import { withBadges } from "./rules/badges.ts";
import type { SeasonNews } from "./rules/pots/news.ts";
import type { Medals, PastSeason } from "./rules/pots/past-season.ts";
import { hasMedal, KEPT_SEASONS, NO_MEDALS, withMedal } from "./rules/pots/past-season.ts";
import {
  freshDeadline,
  hasImpossibleDeadline,
  impliesDailyRefill,
  isDue,
  nextDeadline,
  rollLimit,
  withSettings,
} from "./rules/pots/schedule.ts";
import { endSeason, latestEndStands, undoSeasonEnd } from "./rules/pots/seasons.ts";
import type { FullStanding } from "./rules/pots/standings.ts";
import type { UndoableEnd, UndoneEnd } from "./rules/pots/undo.ts";
import { deadlineAfterUndo, entryToUndo, lengthBefore } from "./rules/pots/undo.ts";
import { DiceRefusal } from "./rules/refusal.ts";
import type { Standings } from "./standings.ts";

const PREPARE_MS = 30 * MINUTE_MS;

/** What a moderator was told that ending the season would do. */
export interface SeasonTerms {
  pots: number;
  startingPot: number;
  latestEnd: number;
  /** When the next season would end. */
  endsAt: number | null;
  /** 0 for no limit. */
  rollsADay: number;
  /** Refills become daily, though the command did not ask for that. */
  setsDailyRefill: boolean;
  /** Nobody has bet since the last end, which another would put beyond undoing. */
  hasJustEnded: boolean;
}

/** New settings that begin a fresh season, and where its end will be announced. */
export interface NewSchedule {
  wanted: Partial<ServerSettings>;
  channel: Venue;
}

/** Ending a server's season, by hand or by the clock, and taking that back. */
export class Seasons {
  readonly #queue = new KeyedQueue();
  /** While a season is being ended, whatever would change its pots waits. */
  readonly #endings = new Map<string, Promise<unknown>>();
  /** By server, the deadline for which its leaderboard has been read ahead. */
  readonly #prepared = new LRUCache<string, number>({ max: 10_000 });

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly moderation: Moderation,
    private readonly standings: Standings,
  ) {}

  /** Called before anything reads or changes a server's pots. It ends a season that is due, so no late bet counts for it. */
  async ready(guildId: string): Promise<void> {
    for (;;) {
      const server = await readServer(this.store, guildId).catch(ifDamaged(NEW_SERVER));
      const ending = this.#endings.get(guildId);
      if (ending) await ending.catch(() => {});
      else if (this.clock.isKnown === false) return;
      else if (hasImpossibleDeadline(server, this.clock.now())) await this.#repairDeadline(guildId);
      else if (isDue(server, this.clock.now())) await this.#alone(guildId, () => this.#endByClock(guildId));
      else return this.#prepareEnd(guildId, server);
    }
  }

  async terms(guildId: string, wanted: Partial<ServerSettings> = {}): Promise<SeasonTerms> {
    await this.ready(guildId);
    const { pots, hasBets } = await this.standings.of(guildId);
    const now = this.clock.now();
    const before = await readServer(this.store, guildId);
    const server = withSettings(before, wanted, now);
    const { settings, latestEnd } = server;
    return {
      pots,
      startingPot: settings.startingPot,
      latestEnd,
      endsAt: freshDeadline(settings, now),
      rollsADay: rollLimit(settings),
      setsDailyRefill: impliesDailyRefill(before.settings, wanted),
      hasJustEnded: latestEndStands(server) && !hasBets,
    };
  }

  /** Ends the season as a moderator was told that it would, with any new settings in the same write. */
  async end(act: Act, terms: SeasonTerms, schedule?: NewSchedule): Promise<SeasonNews> {
    await this.ready(act.guildId);
    // If the leaderboard must be read, bets go on meanwhile.
    await this.standings.of(act.guildId);
    return this.#alone(act.guildId, () =>
      this.#end(act, (before, now) => {
        const server = schedule
          ? { ...withSettings(before, schedule.wanted, now), announcesIn: schedule.channel }
          : before;
        if (server.latestEnd !== terms.latestEnd) throw new DiceRefusal({ kind: "season-ended-meanwhile" });
        if (server.settings.startingPot !== terms.startingPot)
          throw new DiceRefusal({ kind: "starting-pot-changed-meanwhile" });
        return { ...server, endsAt: freshDeadline(server.settings, now) };
      }),
    );
  }

  /** Withdraws that season's standings and medals too. */
  async undoEnd(act: Act, end: UndoableEnd): Promise<UndoneEnd> {
    await this.ready(act.guildId);
    return this.#alone(act.guildId, () => this.#undo(act, end));
  }

  async #undo(act: Act, end: UndoableEnd): Promise<UndoneEnd> {
    const [{ guildId }, { number: of, season }] = [act, end];
    const slot = seasonRecords.at(guildId, String(season));
    const medallists = (await this.store.read(slot))?.rows.filter((row) => row.id && hasMedal(row)) ?? [];
    const made = await this.moderation.apply(act, [slot, ...medalSlots(guildId, medallists)], async (log, _, draft) => {
      entryToUndo(log, of);
      if (season) draft.delete(slot);
      await countMedals(draft, guildId, medallists, -1);
      const endsAt = deadlineAfterUndo(end, log.server.settings, this.clock.now());
      const withdrawn = season
        ? { numbered: season - 1, unannounced: log.server.unannounced === season ? null : log.server.unannounced }
        : {};
      return {
        change: { action: "undo-all", of } as const,
        server: { ...undoSeasonEnd(log.server), endsAt, ...withdrawn },
        switchedFrom: lengthBefore(log, end),
      };
    });
    return { end, number: made.number, server: made.server, switchedFrom: made.switchedFrom };
  }

  async past(guildId: string, number: number): Promise<PastSeason> {
    await this.ready(guildId);
    const season = await this.store.read(seasonRecords.at(guildId, String(number)));
    if (season) return season;
    const { numbered } = await readServer(this.store, guildId);
    throw new DiceRefusal({ kind: "no-such-season", first: Math.max(1, numbered - KEPT_SEASONS + 1), last: numbered });
  }

  /** The server as it is now, and its last season if the end of that is still to be told. */
  async current(guildId: string): Promise<{ server: Server; unannounced: PastSeason | undefined }> {
    await this.ready(guildId);
    const server = await readServer(this.store, guildId);
    return {
      server,
      unannounced: server.unannounced
        ? await this.store.read(seasonRecords.at(guildId, String(server.unannounced)))
        : undefined,
    };
  }

  markAnnounced(guildId: string, { number }: PastSeason): Promise<void> {
    return this.store.change(serverRecords.at(guildId), (server) =>
      server?.unannounced === number ? { ...server, unannounced: null } : server,
    );
  }

  async medalsOf(guildId: string, userId: string): Promise<Medals> {
    return (await this.store.read(medalRecords.at(guildId, userId))) ?? NO_MEDALS;
  }

  /**
   * A bet after the deadline must wait for the final standings. So any play shortly before it has the leaderboard read in
   * the background. If that fails, or nobody plays then, the end reads it.
   */
  #prepareEnd(guildId: string, { endsAt }: Server): void {
    if (endsAt === null || endsAt - this.clock.now() > PREPARE_MS || this.#prepared.get(guildId) === endsAt) return;
    this.#prepared.set(guildId, endsAt);
    this.standings.of(guildId).catch(() => {});
  }

  /** Runs `work` once the bets under way have landed, and holds later ones back until it is done. */
  async #alone<Result>(guildId: string, work: () => Promise<Result>): Promise<Result> {
    const ending = this.#queue.run([guildId], () => this.store.drain(playerRecords.range(guildId)).then(work));
    this.#endings.set(guildId, ending);
    try {
      return await ending;
    } finally {
      if (this.#endings.get(guildId) === ending) this.#endings.delete(guildId);
    }
  }

  async #repairDeadline(guildId: string): Promise<void> {
    const slot = serverRecords.at(guildId);
    await this.store.update([slot], new Deadline(), async (draft) => {
      const [server, now] = [await readServer(draft, guildId), this.clock.now()];
      if (hasImpossibleDeadline(server, now))
        draft.write(slot, { ...server, endsAt: freshDeadline(server.settings, now) });
    });
  }

  /** However many deadlines were missed, they make one end. */
  async #endByClock(guildId: string): Promise<void> {
    const act = { guildId, user: null, reason: "", deadline: new Deadline() };
    // A change of settings that was under way may have moved the deadline.
    await this.store.drain(serverRecords.at(guildId));
    if (!isDue(await readServer(this.store, guildId), this.clock.now())) return;
    await this.#end(act, (server, now) => ({
      ...server,
      endsAt: nextDeadline(server.settings, now),
    }));
  }

  /** No round opens or rolls while a season is being ended, so these stay the only ones. */
  async #unrolledRounds(guildId: string): Promise<Slot<RoundRecord[]>[]> {
    const slots = [];
    for await (const { key, value = [] } of this.store.scan(roundRecords.range(guildId))) {
      if (value.some(({ round }) => !round.ending)) slots.push(roundRecords.at(...idsOf(key)));
    }
    return slots;
  }

  /**
   * The reset, its log entry, the final standings, the medals, their badges and the calling off of rounds are one write,
   * so a kill leaves all of them or none.
   */
  async #end(act: LoggedAct, prepare: (server: Server, now: number) => Server): Promise<SeasonNews> {
    const { guildId } = act;
    const board = await this.standings.of(guildId);
    const { pots, hasBets } = board;
    const { players, rows } = hasBets ? board.final() : { players: 0, rows: [] };
    const medallists = rows.filter(hasMedal);
    const number = (await readServer(this.store, guildId)).numbered + 1;
    const [slot, oldest] = [number, number - KEPT_SEASONS].map((kept) => seasonRecords.at(guildId, String(kept))) as [
      Slot<PastSeason>,
      Slot<PastSeason>,
    ];
    const roundSlots = await this.#unrolledRounds(guildId);
    const badgeSlots = medallists.map(({ id }) => badgeRecords.at(guildId, id));

    const made = await this.moderation.apply(
      act,
      [slot, oldest, ...medalSlots(guildId, medallists), ...badgeSlots, ...roundSlots],
      async (log, first, draft) => {
        const now = this.clock.now();
        const prepared = prepare(log.server, now);
        const { settings } = prepared;
        const precededBy =
          settings === log.server.settings
            ? undefined
            : ({ action: "settings", settings, before: log.server.settings } as const);
        const entry = precededBy ? first + 1 : first;

        const earned = new Map<string, Badge[]>();
        for (const { id } of medallists) earned.set(id, await awardBadges(draft, guildId, id, { wonMedal: true }));
        const season = hasBets
          ? { number, entry, endedAt: Math.min(now, log.server.endsAt ?? now), players, rows: withBadges(rows, earned) }
          : undefined;
        if (season) draft.write(slot, season);
        if (season && number > KEPT_SEASONS) draft.delete(oldest);
        await countMedals(draft, guildId, medallists, 1);
        for (const channel of roundSlots) {
          const records = (await draft.read(channel))?.map((one) => calledOff(one, "season-ended"));
          if (records) draft.write(channel, records);
        }
        const server = {
          ...endSeason(prepared, entry),
          ...(season && { numbered: number, unannounced: act.user ? prepared.unannounced : number }),
        };
        const { endsAt, settings: old } = log.server;
        const due = endsAt !== null &&
          settings.season === old.season && { wasDue: { at: endsAt, timeZone: old.timeZone } };
        return {
          precededBy,
          change: {
            action: "reset-all",
            pots,
            to: settings.startingPot,
            season: season?.number ?? null,
            ...due,
          } as const,
          server,
          season,
        };
      },
    );

    return { entry: made.number, season: made.season, server: made.server };
  }
}

function medalSlots(guildId: string, medallists: FullStanding[]): Slot<Medals>[] {
  return medallists.map(({ id }) => medalRecords.at(guildId, id));
}

async function countMedals(draft: Draft, guildId: string, medallists: FullStanding[], step: 1 | -1): Promise<void> {
  for (const { id, place } of medallists) {
    const slot = medalRecords.at(guildId, id);
    const medals = withMedal((await draft.read(slot)) ?? NO_MEDALS, place, step);
    if (medals.some(Boolean)) draft.write(slot, medals);
    else draft.delete(slot);
  }
}
