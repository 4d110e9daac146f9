import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { HOUR_MS } from "../../platform/basics/time.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Store } from "../../platform/store/store.ts";
import type { Server } from "../servers/index.ts";
import { readServer } from "../servers/index.ts";
import { playerRecords, type RankedPot, rankedPotsOf, seasonPotsOf } from "./records/players.ts";
import { seasonRecords } from "./records/seasons.ts";
import { type Entry, Leaderboard } from "./rules/pots/leaderboard.ts";
import { catchUp, serverRebuiltFrom } from "./rules/pots/seasons.ts";
import { betCount } from "./rules/stats.ts";

/** In all servers together. A server that is larger than this is kept alone. */
const KEPT_PLAYERS = 250_000;
/** What a server costs before it has any, counted in players. */
const EMPTY_SIZE = 10;
const PLAYERS = playerRecords.range().key;

/** One server's leaderboard, and what is needed to keep it right. */
interface Kept {
  /** The entries are caught up with this record's seasons. */
  server: Server;
  lockGeneration: number | null;
  board: Leaderboard;
  /** Players whose last write may or may not have landed. */
  inDoubt: Set<string>;
}

interface Scan extends Omit<Kept, "board"> {
  /** Commits since it began, which are at least as new as what it reads. */
  changes: Map<string, Entry | undefined>;
  result?: Promise<Kept>;
}

/** The leaderboards of the servers that have lately needed one. Each is read once a season, and then follows the commits. */
export class Standings {
  readonly #kept: LRUCache<string, Kept>;
  readonly #scans = new Map<string, Scan>();

  constructor(
    private readonly store: Store,
    keptPlayers = KEPT_PLAYERS,
  ) {
    this.#kept = new LRUCache({
      maxSize: keptPlayers,
      sizeCalculation: ({ board }) => Math.min(keptPlayers, EMPTY_SIZE + board.pots),
      ttl: HOUR_MS,
      ttlAutopurge: true,
      updateAgeOnGet: true,
    });
    store.on("committed", ({ slot, value }) => {
      if (slot.key.startsWith(PLAYERS)) this.#note(...idsOf(slot.key), value as RankedPot | undefined);
    });
    store.on("inDoubt", ({ slot }) => {
      if (!slot.key.startsWith(PLAYERS)) return;
      const [guildId, id] = idsOf(slot.key);
      (this.#scans.get(guildId) ?? this.#kept.peek(guildId))?.inDoubt.add(id);
    });
  }

  /** It goes on changing with the commits, so read it before waiting for anything else. */
  async of(guildId: string): Promise<Leaderboard> {
    for (;;) {
      const server = await readServer(this.store, guildId);
      const known = this.#kept.get(guildId);
      const kept = known && this.#isCurrent(known, server) ? known : await this.#sharedScan(guildId, server);
      for (const id of [...kept.inDoubt]) await this.#readAgain(guildId, kept, id);
      if (this.#isCurrent(kept, await readServer(this.store, guildId))) return kept.board;
    }
  }

  /** The end of a season and its undo change every pot without writing it, and so may another process. */
  #isCurrent({ server, lockGeneration }: Kept, { latestEnd, seasons }: Server): boolean {
    const isSameSeason = server.latestEnd === latestEnd && isDeepStrictEqual(server.seasons, seasons);
    return isSameSeason && lockGeneration === this.store.lockGeneration;
  }

  #sharedScan(guildId: string, server: Server): Promise<Kept> {
    const { lockGeneration } = this.store;
    const scan: Scan = this.#scans.get(guildId) ?? { server, lockGeneration, inDoubt: new Set(), changes: new Map() };
    this.#kept.delete(guildId);
    this.#scans.set(guildId, scan);
    scan.result ??= this.#read(guildId, scan);
    return scan.result;
  }

  async #read(guildId: string, { server, lockGeneration, inDoubt, changes }: Scan): Promise<Kept> {
    try {
      const entries = new Map<string, Entry>();
      for await (const { key, value } of this.store.scan(rankedPotsOf(guildId))) {
        const [, id] = idsOf(key);
        if (value) entries.set(id, entryOf(id, value, server));
      }
      for (const [id, entry] of changes) {
        if (entry) entries.set(id, entry);
        else entries.delete(id);
      }
      const kept = { server, lockGeneration, inDoubt, board: new Leaderboard(entries) };
      this.#kept.set(guildId, kept);
      return kept;
    } finally {
      this.#scans.delete(guildId);
    }
  }

  #note(guildId: string, id: string, player: RankedPot | undefined): void {
    const [scan, kept] = [this.#scans.get(guildId), this.#kept.peek(guildId)];
    scan?.changes.set(id, player && entryOf(id, player, scan.server));
    if (!kept) return;
    const { pots } = kept.board;
    kept.board.set(id, player && entryOf(id, player, kept.server));
    // The cache weighs a value only when it is a new one.
    if (kept.board.pots > pots) this.#kept.set(guildId, { ...kept });
  }

  /** The record is held meanwhile, so no commit can overtake the read. */
  #readAgain(guildId: string, { board, server, inDoubt }: Kept, id: string): Promise<void> {
    const slot = playerRecords.at(guildId, id);
    return this.store.update([slot], new Deadline(), async (draft) => {
      const player = await draft.read(slot).catch(ifDamaged(undefined));
      board.set(id, player && entryOf(id, player, server));
      inDoubt.delete(id);
    });
  }
}

function entryOf(id: string, player: RankedPot, server: Server): Entry {
  const { name, pot, refills, part, stats } = catchUp(player, server);
  return { id, name, pot, refills, part, bets: betCount(stats) };
}

/** A record for a server that has lost its own, from its pots as they were last written. */
export async function serverFromPots(store: Store, guildId: string): Promise<Server> {
  let numbered = 0;
  for await (const keys of store.keys(seasonRecords.range(guildId)))
    numbered = Math.max(numbered, ...keys.map((key) => Number(idsOf(key)[1])));
  const pots = [];
  for await (const { value } of store.scan(seasonPotsOf(guildId))) if (value) pots.push(value);
  return serverRebuiltFrom(pots, numbered);
}
