import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../platform/basics/refusal.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { LazyThread } from "../../platform/runtime/thread.ts";
import type { Actor } from "../../platform/store/actor.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Draft, Reader, Store } from "../../platform/store/store.ts";
import type { Match, OfferedMove } from "../dominoes/index.ts";
import { costsOf, type Reviews } from "../reviews/index.ts";
import type { Names } from "../servers/index.ts";
import { awardBadges, badgeRecords, logRecords, NEW_SERVER, readServer } from "../servers/index.ts";
import { dailyRecords, dealRecords, streakRecords, triedRecords } from "./records.ts";
import type { Board } from "./rules/board.ts";
import {
  type Deal,
  dealDay,
  isRunning,
  nextDeal,
  withEachFinisher,
  withoutFinisher,
  withReview,
  yesterdayOf,
} from "./rules/deal.ts";
import type { Found } from "./rules/find.ts";
import { OWN_SEAT, scoreOf } from "./rules/hand.ts";
import type { DailyPlayer, DailyView, Streak, Try, Unreviewed } from "./rules/player.ts";
import { afterMove, NEW_DAILY_PLAYER, streakOn, tryAt, viewOfDaily } from "./rules/player.ts";
import { type Zones, zoneMovesIn } from "./rules/short-days.ts";
import { marksOf, placed, playersIn, withFinisher } from "./rules/standings.ts";
import { daysOn, extended, NO_STREAK } from "./rules/streak.ts";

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

const PODIUM_PLACES = 3;

type Change = (draft: Draft, deal: Deal, player: DailyPlayer) => Promise<{ deal?: Deal; player?: DailyPlayer }>;

/** Each server's deal of the day. It is dealt when it is first asked for, so there is no timer. */
export class Daily {
  readonly #finder = new LazyThread<"find", Found>("features/daily/daily-worker");

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly names: Names,
    private readonly reviews: Reviews,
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
    const named = await this.#withNamesLastSeen(guildId, deal);
    const streak = (await this.store.read(streakRecords.at(guildId))) ?? NO_STREAK;
    return {
      day: deal.day,
      until: deal.until,
      today: placed(named),
      players: playersIn(deal),
      podium: placed(yesterdayOf(named)).filter(({ place }) => place <= PODIUM_PLACES),
      streak: daysOn(deal, streak),
    };
  }

  async show(actor: Actor): Promise<DailyView> {
    return (await this.#update(actor, async () => ({}))).view;
  }

  move(actor: Actor, day: number, move: OfferedMove): Promise<DailyUpdate> {
    return this.#update(actor, async (draft, deal, before) => {
      const player = deal.day === day ? afterMove(deal, before, move) : undefined;
      const score = player && scoreOf(player.try.match);
      return player && score !== undefined ? finish(draft, actor, deal, player, score) : { player };
    });
  }

  /** Gives their finished hands their squares, and their true places. Safe to repeat, and to run twice at once. */
  async review(guildId: string, userId: string): Promise<void> {
    for (const hand of (await readDailyPlayer(this.store, guildId, userId)).unreviewed ?? [])
      await this.#review(guildId, userId, hand);
  }

  /** Their view of that day's deal, while it is the latest. It starts no search for a deal. */
  async viewOf(guildId: string, userId: string, day: number): Promise<DailyView | undefined> {
    const dealSlot = dealRecords.at(guildId);
    // Holding the deal keeps a review from landing between the two reads.
    const view = await this.store.update([dealSlot], new Deadline(), async (draft) => {
      const deal = await draft.read(dealSlot);
      return deal?.day === day ? viewOfDaily(deal, await readDailyPlayer(draft, guildId, userId)) : undefined;
    });
    return view && this.#withNamesLastSeen(guildId, view);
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
    return this.store.update([own, kept, ...this.#boardSlots(guildId)], deadline, async (draft) => {
      const tried = await this.triedBy(guildId, userId);
      if (tried) draft.write(kept, tried);
      draft.delete(own);
      await this.#changeBoard(draft, guildId, (deal) => withoutFinisher(deal, userId));
    });
  }

  stop(): Promise<void> {
    return this.#finder.close();
  }

  /** It holds the server's deal, so of two who ask first, the second waits and gets the same one. */
  async #update({ guildId, user, deadline }: Actor, change: Change): Promise<DailyUpdate> {
    const [dealSlot, playerSlot] = [dealRecords.at(guildId), dailyRecords.at(guildId, user.id)];
    // The search comes first, so that nobody's badges are held while it runs, which would hold up their bets.
    // Only a command sent before today's deal existed can be overtaken here, and that is never a move in it.
    const latest = await this.store.read(dealSlot);
    if (!latest || !isRunning(latest, this.clock.now()))
      await this.store.change(dealSlot, (stored) => this.#runningDeal(guildId, stored), deadline);
    const { view, isDone } = await this.store.update(
      [...this.#boardSlots(guildId), playerSlot, streakRecords.at(guildId), badgeRecords.at(guildId, user.id)],
      deadline,
      async (draft) => {
        const stored = await draft.read(dealSlot);
        const today = await this.#runningDeal(guildId, stored);
        if ((await draft.read(triedRecords.at(guildId, user.id)))?.day === today.day)
          throw new Refusal({ kind: "deal-tried", until: today.until });

        const before = await readDailyPlayer(draft, guildId, user.id);
        const { deal = today, player } = await change(draft, today, before);
        if (deal !== stored) draft.write(dealSlot, deal);
        if (deal !== today) await this.#tellListeners(draft, guildId);
        if (player) draft.write(playerSlot, player);
        return { view: viewOfDaily(deal, player ?? before), isDone: player !== undefined };
      },
    );
    return { view: view.score === undefined ? view : await this.#withNamesLastSeen(guildId, view), isDone };
  }

  async #review(guildId: string, id: string, { day, match, name }: Unreviewed): Promise<void> {
    const review = await this.reviews.of({ user: { id, name } }, { match, seat: OWN_SEAT });
    const [marks, score] = [marksOf(costsOf(match, OWN_SEAT, review)), scoreOf(match) as number];
    const isThisHand = (one: Try): boolean => one.match.start.secret === match.start.secret;
    const own = dailyRecords.at(guildId, id);
    const slots = [...this.#boardSlots(guildId), own, badgeRecords.at(guildId, id)];
    await this.store.update(slots, new Deadline(), async (draft) => {
      const { unreviewed = [], ...player } = await readDailyPlayer(draft, guildId, id);
      // Meanwhile it may have been reviewed, or its player forgotten.
      if (!unreviewed.some(isThisHand)) return;
      const earned = await awardBadges(draft, guildId, id, { wonDealWithNoMistake: score > 0 && marks.mistakes === 0 });
      if (player.try && isThisHand(player.try))
        player.try = { ...player.try, marks, badges: [...(player.try.badges ?? []), ...earned] };
      draft.write(own, { ...player, unreviewed: unreviewed.filter((one) => !isThisHand(one)) });
      const finisher = { id, name, score, ...marks };
      await this.#changeBoard(draft, guildId, (deal) => withReview(deal, day, match.start.secret, finisher));
    });
  }

  /** What an update must hold to change the board. */
  #boardSlots(guildId: string): Slot<unknown>[] {
    return [dealRecords.at(guildId), ...this.boardListeners.map((one) => one.slot(guildId))];
  }

  async #changeBoard(draft: Draft, guildId: string, change: (deal: Deal) => Deal): Promise<void> {
    const before = await draft.read(dealRecords.at(guildId));
    const after = before && change(before);
    if (!after || after === before) return;
    draft.write(dealRecords.at(guildId), after);
    await this.#tellListeners(draft, guildId);
  }

  async #tellListeners(draft: Draft, guildId: string): Promise<void> {
    for (const one of this.boardListeners) await one.hear(draft, guildId);
  }

  async #runningDeal(guildId: string, latest: Deal | undefined): Promise<Deal> {
    if (latest && isRunning(latest, this.clock.now())) return latest;
    const found = await this.#finder.ask("find");
    return nextDeal(latest, found, await this.#zonesOf(guildId), this.clock.now());
  }

  /** Only the moderators' log says when a zone was changed. */
  async #zonesOf(guildId: string): Promise<Zones> {
    const { settings } = await readServer(this.store, guildId).catch(ifDamaged(NEW_SERVER));
    const log = await this.store.read(logRecords.at(guildId)).catch(ifDamaged(undefined));
    return { current: settings.timeZone, moves: zoneMovesIn(log?.entries ?? []) };
  }

  async #withNamesLastSeen<Days extends Omit<Deal, "secret">>(guildId: string, deal: Days): Promise<Days> {
    // Today comes last, so that someone with no stored name has the one that they last finished under.
    const people = [...yesterdayOf(deal).best, ...deal.best].filter(({ id }) => id);
    const seen = new Map((await this.names.lastSeen(guildId, people)).map(({ id, name }) => [id, name]));
    return withEachFinisher(deal, (one) => ({ ...one, name: seen.get(one.id) ?? one.name }));
  }
}

/** Adds to an update all that a last move brings, but for the review, which it leaves due. */
async function finish(
  draft: Draft,
  { guildId, user: { id, name } }: Actor,
  deal: Deal,
  player: DailyPlayer & { try: Try },
  score: number,
): ReturnType<Change> {
  const [slot, { days }] = [streakRecords.at(guildId), player.streak];
  const before = (await draft.read(slot)) ?? NO_STREAK;
  // A person's streak may be older than the server's record, and is the server's too.
  const streak = extended(deal, before, days);
  if (!isDeepStrictEqual(streak, before)) draft.write(slot, streak);
  const badges = await awardBadges(draft, guildId, id, { dailyStreak: days });
  const unreviewed = [...(player.unreviewed ?? []), { ...player.try, name }];
  return {
    deal: withFinisher(deal, { id, name, score }),
    player: { ...player, try: { ...player.try, badges }, unreviewed },
  };
}

async function readDailyPlayer(reader: Reader, guildId: string, userId: string): Promise<DailyPlayer> {
  return (await reader.read(dailyRecords.at(guildId, userId))) ?? NEW_DAILY_PLAYER;
}
