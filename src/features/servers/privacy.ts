import { isDeepStrictEqual } from "node:util";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { AnyKind } from "../../platform/store/kind.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Store } from "../../platform/store/store.ts";

type Forget = (guildId: string, userId: string, deadline: Deadline) => Promise<void>;

/** Deleting what is held about a member, or about a whole server. It goes by the list of kinds, so it misses none. */
export class Privacy {
  readonly #ownWays = new Map<AnyKind, Forget>();

  constructor(
    private readonly store: Store,
    private readonly kinds: AnyKind[],
  ) {}

  /** For a kind whose records only its service can change, such as a table where a match may end by it. */
  forgetWith(kind: AnyKind, forget: Forget): void {
    this.#ownWays.set(kind, forget);
  }

  /** Safe to repeat, so whatever a failure leaves goes when they ask again. */
  async forget(guildId: string, userId: string, deadline: Deadline, { isByHost = false } = {}): Promise<void> {
    // It takes many writes, so it must not be given up halfway when the request's time runs out.
    deadline.commitToFinish();
    await this.store.erasing(() => this.#forgetInEachKind(guildId, userId, deadline, isByHost));
  }

  async #forgetInEachKind(guildId: string, userId: string, deadline: Deadline, isByHost: boolean): Promise<void> {
    // Later kinds go first, because they can write earlier ones: ending a table, for example, updates careers.
    for (const kind of this.kinds.toReversed()) {
      const ownWay = this.#ownWays.get(kind);
      if (ownWay) await ownWay(guildId, userId, deadline);
      else if (kind.forget === "own record") await this.store.deleteIf(kind.at(guildId, userId), async () => true);
      else
        for await (const key of this.#naming(kind, userId, isByHost, guildId))
          await this.#edit(kind, key, userId, isByHost);
    }
  }

  /** The servers in which the host's forgetting this user would delete something. */
  async serversThatKnow(userId: string): Promise<string[]> {
    const found = new Set<string>();
    for (const kind of this.kinds) for await (const key of this.#naming(kind, userId, true)) found.add(idsOf(key)[0]);
    return [...found];
  }

  /** The keys of the records that forgetting would change, in one server or in all. */
  async *#naming(
    { forget, per, at, range }: AnyKind,
    userId: string,
    isByHost: boolean,
    guildId?: string,
  ): AsyncGenerator<string> {
    if (forget === "nothing") return;
    if (forget === "own record") {
      for await (const keys of this.store.keys(range(guildId))) yield* keys.filter((key) => idsOf(key)[1] === userId);
      return;
    }
    for await (const { key, value } of this.store.scan(guildId && per === "server" ? at(guildId) : range(guildId))) {
      const [ownServer, id] = idsOf(key);
      if (ownServer !== (guildId ?? ownServer)) continue;
      const isOwn = id === userId;
      // A damaged record in their server may name them.
      if (value ? !isDeepStrictEqual(forget(value, userId, { isOwn, isByHost }), value) : guildId || isOwn) yield key;
    }
  }

  #edit({ forget, range }: AnyKind, key: string, userId: string, isByHost: boolean): Promise<void> {
    const slot = { ...range(), key };
    return this.store.update([slot], new Deadline(), async (draft) => {
      const record = await draft.read(slot).catch(ifDamaged(undefined));
      const kept =
        record && typeof forget === "function" && forget(record, userId, { isOwn: idsOf(key)[1] === userId, isByHost });
      if (kept) draft.write(slot, kept);
      else draft.delete(slot);
    });
  }

  async countRecords(guildId: string): Promise<Map<string, number>> {
    const counts = new Map<string, number>();
    for (const kind of this.kinds) {
      for await (const { length } of this.#slotsIn(guildId, kind))
        counts.set(kind.name, (counts.get(kind.name) ?? 0) + length);
    }
    return counts;
  }

  /** Safe to repeat. It stops, and gives false, once it is no longer wanted. */
  async forgetServer(guildId: string, isWanted = (): boolean => true): Promise<boolean> {
    const erase = (slots: Slot<unknown>[]): Promise<boolean> =>
      this.store.erasing(() =>
        this.store.update(slots, new Deadline(), async (draft) => {
          if (!isWanted()) return false;
          for (const slot of slots) draft.delete(slot);
          return true;
        }),
      );
    for (const kind of this.kinds.filter(({ per }) => per !== "server")) {
      for await (const slots of this.#slotsIn(guildId, kind)) if (!(await erase(slots))) return false;
    }
    // These go last, in one write: pots need their server's record, and an interrupted deletion must still be due.
    return erase(this.kinds.filter(({ per }) => per === "server").map((kind) => kind.at(guildId)));
  }

  async *#slotsIn(guildId: string, kind: AnyKind): AsyncGenerator<Slot<unknown>[]> {
    const range = kind.per === "server" ? kind.at(guildId) : kind.range(guildId);
    for await (const keys of this.store.keys(range)) {
      // One server's id can be the start of another's.
      const own = keys.filter((key) => idsOf(key)[0] === guildId).map((key) => ({ ...range, key }));
      if (own.length > 0) yield own;
    }
  }
}
