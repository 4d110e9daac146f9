import { renamed } from "../../platform/basics/person.ts";
import { Refusal } from "../../platform/basics/refusal.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { LazyThread } from "../../platform/runtime/thread.ts";
import type { Actor } from "../../platform/store/actor.ts";
import type { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Draft, Reader, Store } from "../../platform/store/store.ts";
import type { Match, OfferedMove } from "../dominoes/index.ts";
import type { Names } from "../servers/index.ts";
import { logRecords, NEW_SERVER, readServer } from "../servers/index.ts";
import { dailyRecords, dealRecords, triedRecords } from "./records.ts";
import type { Board } from "./rules/board.ts";
import { type Deal, dealDay, isRunning, nextDeal, placeOf, withFinisher } from "./rules/deal.ts";
import type { Found } from "./rules/find.ts";
import { scoreOf } from "./rules/hand.ts";
import type { DailyPlayer, DailyView, Streak } from "./rules/player.ts";
import { afterMove, NEW_DAILY_PLAYER, streakOn, tryAt, viewOfDaily } from "./rules/player.ts";
import { type Zones, zoneMovesIn } from "./rules/short-days.ts";

export interface DailyUpdate {
  view: DailyView;
  /** False if the press was stale, and changed nothing. */
  isDone: boolean;
}

export interface BoardListener {
  /** What it will write. */
  slot(guildId: string): Slot<unknown>;
  hear(draft: Draft, guildId: string): Promise<void>;
}

type Change = (deal: Deal, player: DailyPlayer) => { deal?: Deal; player?: DailyPlayer };

/** Each server's deal of the day. It is dealt when it is first asked for, so there is no timer. */
export class Daily {
  readonly #finder = new LazyThread<"find", Found>("features/daily/daily-worker");

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly names: Names,
  ) {}

  /** Those who are told of each change to a server's board, in the write that makes it. */
  readonly boardListeners: BoardListener[] = [];

  /** It starts no search for a deal. */
  async boardOf(guildId: string): Promise<Board> {
    const [latest, zones, now] = [
      await this.store.read(dealRecords.at(guildId)),
      await this.#zonesOf(guildId),
      this.clock.now(),
    ];
    const deal = latest && isRunning(latest, now) ? latest : nextDeal(latest, { secret: "", par: 0 }, zones, now);
    const today = deal.best.map((one) => ({ ...one, ...placeOf(deal, one.score) }));
    const podium = deal.yesterday.winners.map((one) => ({ ...one, place: 1 }));
    return { day: deal.day, until: deal.until, today, players: placeOf(deal, 0).players, podium, streak: 0 };
  }

  async show(actor: Actor): Promise<DailyView> {
    return (await this.#update(actor, () => ({}))).view;
  }

  move(actor: Actor, day: number, move: OfferedMove): Promise<DailyUpdate> {
    return this.#update(actor, (deal, before) => {
      const player = deal.day === day ? afterMove(deal, before, move) : undefined;
      const score = player && scoreOf(player.try.match);
      const { id, name } = actor.user;
      return score === undefined ? { player } : { player, deal: withFinisher(deal, { id, name, score }) };
    });
  }

  async streakOf(guildId: string, userId: string): Promise<Streak> {
    const player = await readDailyPlayer(this.store, guildId, userId);
    if (player.streak.days === 0) return { days: 0, best: player.streak.best };
    const latest = await this.store.read(dealRecords.at(guildId));
    return streakOn(dealDay(latest, await this.#zonesOf(guildId), this.clock.now()), player);
  }

  /** Their finished try of that day, until their first move at a later deal. They have seat 0. */
  async finishedMatch(guildId: string, userId: string, day: number): Promise<Match | undefined> {
    const { try: tried } = await readDailyPlayer(this.store, guildId, userId);
    return tried?.day === day && scoreOf(tried.match) !== undefined ? tried.match : undefined;
  }

  /** The running deal, if they have made a move in it. */
  async triedBy(guildId: string, userId: string): Promise<Pick<Deal, "day" | "until"> | undefined> {
    const deal = await this.store.read(dealRecords.at(guildId));
    if (!deal || !isRunning(deal, this.clock.now())) return undefined;
    return tryAt(deal, await readDailyPlayer(this.store, guildId, userId)) && { day: deal.day, until: deal.until };
  }

  /** A note that they have played is kept until the deal ends, so that being forgotten gives no second try. */
  forget(guildId: string, userId: string, deadline: Deadline): Promise<void> {
    const [own, kept] = [dailyRecords.at(guildId, userId), triedRecords.at(guildId, userId)];
    return this.store.update([own, kept], deadline, async (draft) => {
      const tried = await this.triedBy(guildId, userId);
      if (tried) draft.write(kept, tried);
      draft.delete(own);
    });
  }

  stop(): Promise<void> {
    return this.#finder.close();
  }

  /** It holds the server's deal, so of two who ask first, the second waits and gets the same one. */
  async #update({ guildId, user, deadline }: Actor, change: Change): Promise<DailyUpdate> {
    const [dealSlot, playerSlot] = [dealRecords.at(guildId), dailyRecords.at(guildId, user.id)];
    const { view, isDone } = await this.store.update(
      [dealSlot, playerSlot, ...this.boardListeners.map((one) => one.slot(guildId))],
      deadline,
      async (draft) => {
        const stored = await draft.read(dealSlot);
        const today = stored && isRunning(stored, this.clock.now()) ? stored : await this.#dealAfter(guildId, stored);
        if ((await draft.read(triedRecords.at(guildId, user.id)))?.day === today.day)
          throw new Refusal({ kind: "deal-tried", until: today.until });

        const before = await readDailyPlayer(draft, guildId, user.id);
        const { deal = today, player } = change(today, before);
        if (deal !== stored) draft.write(dealSlot, deal);
        if (deal !== today) for (const one of this.boardListeners) await one.hear(draft, guildId);
        if (player) draft.write(playerSlot, player);
        return { view: viewOfDaily(deal, player ?? before), isDone: player !== undefined };
      },
    );
    return { view: view.score === undefined ? view : await this.#withNamesLastSeen(guildId, view), isDone };
  }

  async #dealAfter(guildId: string, latest: Deal | undefined): Promise<Deal> {
    const found = await this.#finder.ask("find");
    return nextDeal(latest, found, await this.#zonesOf(guildId), this.clock.now());
  }

  /** Only the moderators' log says when a zone was changed. */
  async #zonesOf(guildId: string): Promise<Zones> {
    const { settings } = await readServer(this.store, guildId).catch(ifDamaged(NEW_SERVER));
    const log = await this.store.read(logRecords.at(guildId)).catch(ifDamaged(undefined));
    return { current: settings.timeZone, moves: zoneMovesIn(log?.entries ?? []) };
  }

  async #withNamesLastSeen(guildId: string, view: DailyView): Promise<DailyView> {
    const { best, yesterday } = view;
    const seen = await this.names.lastSeen(guildId, [...best, ...yesterday.winners].reverse());
    return {
      ...view,
      best: renamed(best, seen),
      yesterday: { ...yesterday, winners: renamed(yesterday.winners, seen) },
    };
  }
}

async function readDailyPlayer(reader: Reader, guildId: string, userId: string): Promise<DailyPlayer> {
  return (await reader.read(dailyRecords.at(guildId, userId))) ?? NEW_DAILY_PLAYER;
}
