import { randomBytes, randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Venue } from "../../platform/basics/channel.ts";
import { COMMON, type Notation } from "../../platform/basics/notation.ts";
import type { Person } from "../../platform/basics/person.ts";
import { newSecret } from "../../platform/basics/secret.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import type { Actor } from "../../platform/store/actor.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { Shown } from "../../platform/store/shown.ts";
import { notYetShown } from "../../platform/store/shown.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Draft, Store } from "../../platform/store/store.ts";
import type { Badge } from "../servers/index.ts";
import { awardBadges, badgeRecords, type Names, readServer } from "../servers/index.ts";
import { playerSlots, readPlayer, withLastGame, withUsageKept, writePlayer } from "./players.ts";
import { calledOff, type RoundRecord, type RoundRef, roundRecords } from "./records/rounds.ts";
import { factsOfBet, withBadges } from "./rules/badges.ts";
import { mostBet } from "./rules/game.ts";
import { funded, newPlayer, type Player } from "./rules/player.ts";
import { parseBet } from "./rules/pots/amount.ts";
import { DiceRefusal } from "./rules/refusal.ts";
import {
  isOpen,
  isTooLate,
  needsQuestion,
  newRound,
  type Round,
  rolled,
  type StakeTerms,
  stakeOf,
  withoutStake,
  withStake,
} from "./rules/round.ts";
import type { Seasons } from "./seasons.ts";

export interface StoredRound extends RoundRecord {
  ref: RoundRef;
}

export interface Staked extends StoredRound {
  isNew: boolean;
}

export interface Wager {
  /** As typed. */
  amount: string;
  notation?: Notation;
}

/** A stake made with a button. */
export interface Press extends Wager {
  /** Only this round will do. Otherwise it is the channel's open one, or a new one. */
  roundId?: string;
  /** What the presser was asked, and has confirmed. */
  agreed?: StakeTerms;
}

/** Only "staked" has changed anything. */
export type Pressed =
  | { kind: "staked"; staked: Staked }
  | { kind: "already-in"; round: Round }
  | { kind: "question"; terms: StakeTerms }
  | { kind: "changed-meanwhile" };

/** A stake that is allowed, and not yet made. */
interface Plan {
  terms: StakeTerms;
  make(): Promise<Staked>;
}

const slotOf = ({ guildId, channelId }: Omit<RoundRef, "id">): Slot<RoundRecord[]> =>
  roundRecords.at(guildId, channelId);

/** Rounds of dice. A stake stays in its pot until the one write that plays them all. */
export class Rounds {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly seasons: Seasons,
    private readonly names: Names,
  ) {}

  async read(ref: RoundRef): Promise<StoredRound | undefined> {
    const record = (await this.store.read(slotOf(ref)))?.find(({ id }) => id === ref.id);
    return record && { ...record, ref };
  }

  /** A channel's open round, and any ended ones whose messages are not yet up to date. */
  async inChannel(guildId: string, channelId: string): Promise<RoundRef[]> {
    const records = (await this.store.read(slotOf({ guildId, channelId }))) ?? [];
    return records.map(({ id }) => ({ guildId, channelId, id }));
  }

  /** A round stores no names, so they come from its players' own records. */
  peopleIn({ ref, round }: StoredRound): Promise<Person[]> {
    return this.names.lastSeen(
      ref.guildId,
      round.stakes.flatMap(({ id }) => (id ? { id, name: "" } : [])),
    );
  }

  /** Opens a round, joins one, or changes a stake. An empty pot is refilled, as at the start of a game. */
  stake(actor: Actor, venue: Venue, wager: Wager): Promise<Staked> {
    return this.#withOpenRound(actor, venue, async (draft, open, now) =>
      (await planStake(this.names, draft, actor, venue, wager, open, now)).make(),
    );
  }

  /** Like `stake`, but it changes no stake, and neither stakes a whole pot nor refills one unless that was agreed. */
  press(actor: Actor, venue: Venue, { roundId, agreed, ...wager }: Press): Promise<Pressed> {
    return this.#withOpenRound(actor, venue, async (draft, open, now): Promise<Pressed> => {
      if (roundId && roundId !== open?.id) throw new DiceRefusal({ kind: "round-over" });
      if (open && stakeOf(open.round, actor.user.id))
        return agreed ? { kind: "changed-meanwhile" } : { kind: "already-in", round: open.round };
      const { terms, make } = await planStake(this.names, draft, actor, venue, wager, open, now);
      if (agreed && !isDeepStrictEqual(agreed, terms)) return { kind: "changed-meanwhile" };
      if (!agreed && needsQuestion(terms)) return { kind: "question", terms };
      return { kind: "staked", staked: await make() };
    });
  }

  /** Locks the channel's rounds and the actor's pot while `work` runs. */
  async #withOpenRound<Result>(
    { guildId, user, deadline }: Actor,
    { channelId }: Venue,
    work: (draft: Draft, open: RoundRecord | undefined, now: number) => Promise<Result>,
  ): Promise<Result> {
    const slot = slotOf({ guildId, channelId });
    await this.seasons.ready(guildId);
    return this.store.update([slot, ...playerSlots(guildId, user.id)], deadline, async (draft) => {
      const now = this.clock.now();
      const open = (await draft.read(slot))?.find(({ round }) => isOpen(round, now));
      return work(draft, open, now);
    });
  }

  leave({ user, deadline }: Actor, ref: RoundRef): Promise<StoredRound> {
    return this.store.update([slotOf(ref)], deadline, async (draft) => {
      const stored = await this.read(ref);
      if (!stored || !isOpen(stored.round, this.clock.now())) throw new DiceRefusal({ kind: "round-over" });
      if (!stakeOf(stored.round, user.id)) throw new DiceRefusal({ kind: "not-in-round" });
      return stage(draft, stored, withoutStake(stored.round, user.id));
    });
  }

  /** Plays a round whose time has come, and has not passed. Safe to repeat. */
  async roll(ref: RoundRef): Promise<void> {
    const { guildId } = ref;
    const seen = await this.read(ref);
    if (!seen) return;
    const ids = seen.round.stakes.map(({ id }) => id);
    await this.seasons.ready(guildId);
    const slots = [slotOf(ref), ...ids.flatMap((id) => [...playerSlots(guildId, id), badgeRecords.at(guildId, id)])];
    const hasChanged = await this.store.update(slots, new Deadline(), async (draft) => {
      const [stored, now] = [await this.read(ref), this.clock.now()];
      if (!stored || stored.round.ending || isOpen(stored.round, now) || isTooLate(stored.round, now)) return false;
      // A stake came at the last moment, from a pot that this update has not locked, so start again.
      if (stored.revision !== seen.revision) return true;

      const before = new Map<string, Player | undefined>();
      // One damaged pot must not stop the others' bets.
      for (const id of ids) before.set(id, (await readPlayer(draft, guildId, id).catch(ifDamaged(undefined)))?.player);
      const { round, players } = rolled(stored.round, before, await readServer(draft, guildId), now);
      const earned = new Map<string, Badge[]>();
      for (const [id, player] of players) {
        writePlayer(draft, guildId, id, player);
        const facts = { ...factsOfBet(player.stats), playersInRound: players.size };
        earned.set(id, await awardBadges(draft, guildId, id, facts));
      }
      await stage(draft, stored, { ...round, stakes: withBadges(round.stakes, earned) });
      return false;
    });
    if (hasChanged) await this.roll(ref);
  }

  callOff(ref: RoundRef): Promise<void> {
    return this.#edit(ref, (one) => [calledOff(one, "called-off")]);
  }

  saveShown(ref: RoundRef, change: Partial<Shown>): Promise<void> {
    return this.#edit(ref, (one) => [{ ...one, shown: { ...one.shown, ...change } }]);
  }

  drop(ref: RoundRef): Promise<void> {
    return this.#edit(ref, () => []);
  }

  #edit(ref: RoundRef, change: (record: RoundRecord) => RoundRecord[]): Promise<void> {
    return this.store.change(slotOf(ref), (before = []) => {
      const records = before.flatMap((one) => (one.id === ref.id ? change(one) : one));
      return records.length > 0 ? records : undefined;
    });
  }
}

async function planStake(
  names: Names,
  draft: Draft,
  actor: Actor,
  venue: Venue,
  { amount, notation = COMMON }: Wager,
  open: RoundRecord | undefined,
  now: number,
): Promise<Plan> {
  const { guildId, user } = actor;
  const stored = await readPlayer(draft, guildId, user.id);
  const { server, player: saved } = stored;
  const known = await withLastGame(
    draft,
    guildId,
    user.id,
    saved ?? newPlayer(await names.toKeep(guildId, user), server),
  );
  const player = funded(await withUsageKept(draft, actor, stored, known, now), server, now);
  const bet = parseBet(amount, player.pot, mostBet(player.pot, server.settings.maxBet), notation);
  const before = open ?? {
    id: randomBytes(6).toString("hex"),
    round: newRound(newSecret(randomInt), now),
    revision: 0,
    shown: notYetShown(venue),
  };
  const round = withStake(before.round, user.id, bet, player, server, now);
  return {
    terms: { bet, pot: player.pot, isRefill: known.pot === 0 },
    async make() {
      writePlayer(draft, guildId, user.id, { ...player, lastGame: saved?.lastGame });
      const ref = { guildId, channelId: venue.channelId, id: before.id };
      return { ...(await stage(draft, { ...before, ref }, round)), isNew: !open };
    },
  };
}

async function stage(draft: Draft, { ref, ...before }: StoredRound, round: Round): Promise<StoredRound> {
  const record = { ...before, round, revision: before.revision + 1 };
  const others = ((await draft.read(slotOf(ref))) ?? []).filter(({ id }) => id !== ref.id);
  draft.write(slotOf(ref), [...others, record]);
  return { ...record, ref };
}
