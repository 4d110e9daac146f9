// Format 2 keeps a player's ended game apart, and with each change the account that its undo goes back to.

import type { RawRecords } from "../../platform/store/raw-records.ts";
import * as format1 from "./format-1.ts";
import { type History, type OldPlayer, type OldServer, rebuildAccount, withinLimits } from "./format-2-undo.ts";

const DAY_MS = 86_400_000;
const NEW_SETTINGS = { season: "manual", rollsADay: null, timeZone: "UTC", language: "auto" };

export async function toFormat2(records: RawRecords): Promise<void> {
  // Players are scanned server by server. Each log is converted after its players, as it needs their earlier pots.
  let history: History | undefined;
  for await (const { key, value } of records.scan("player:")) {
    const old = format1.player.safeParse(value).data;
    if (!old) continue;
    const [, guildId = "", userId = ""] = key.split(":");
    if (history?.guildId !== guildId) {
      if (history) await convertLog(records, history);
      history = await readHistory(records, guildId);
    }
    await convertPlayer(records, history, userId, old);
  }
  if (history) await convertLog(records, history);

  for await (const { key } of records.scan("log:"))
    await convertLog(records, await readHistory(records, key.slice("log:".length)));
  for await (const { key, value } of records.scan("wait:")) {
    const wait = format1.wait.safeParse(value).data;
    if (wait) await records.write(key, { potGivenAt: Math.max(0, wait.until - DAY_MS), rolled: null });
  }
  for await (const { key, value } of records.scan("server:")) {
    const server = format1.server.safeParse(value).data;
    if (server) await records.write(key, convertServer(server));
  }
}

async function readHistory(records: RawRecords, guildId: string): Promise<History> {
  const log = format1.log.safeParse(await records.read(`log:${guildId}`)).data;
  const server = format1.server.safeParse(await records.read(`server:${guildId}`)).data ?? log?.server;
  return { guildId, log, server, undos: new Map() };
}

/** Format 1 applied resets and their undos as a pot was read. This is the pot that its player was last shown. */
function caughtUp(old: OldPlayer, server: OldServer | undefined): OldPlayer {
  if (!server) return old;
  let { pot, reset } = old;
  if (reset && !server.resets.some(({ season }) => season === old.reset?.season)) {
    [pot, reset] = [withinLimits(pot + reset.from - reset.to), null];
  }
  for (const missed of server.resets.filter(({ season }) => season > old.season)) {
    [pot, reset] = [missed.pot, { season: missed.season, from: pot, to: missed.pot }];
  }
  const wasTouched = pot !== old.pot || old.season !== server.season;
  const ended = old.game && wasTouched && { game: null, lastGame: { ...old.game, ending: "moderator" as const } };
  return { ...old, pot, reset, season: server.season, ...ended };
}

async function convertPlayer(records: RawRecords, history: History, userId: string, stored: OldPlayer): Promise<void> {
  const old = caughtUp(stored, history.server);
  const { name, season, game, lastGame } = old;
  const { bestPot: _, pots, ...stats } = old.stats;
  const ids = `${history.guildId}:${userId}`;
  // Only a refill or a moderator lifts a pot from $0. Any other change looks like a bet, unless it is the latest.
  const charted = pots.map((pot, at) => (pots[at - 1] === 0 ? { pot, by: "refill" } : pot));
  if (pots.length > 0 && pots.at(-1) !== old.pot)
    charted.push({ pot: old.pot, by: pots.at(-1) === 0 ? "refill" : "moderator" });
  await records.write(`player:${ids}`, {
    name,
    ...rebuildAccount(history, userId, old),
    // Everyone keeps their place in the standings. Whoever missed the latest reset has not bet since.
    part: old.season === stored.season ? "bet" : "listed",
    seenEnd: season,
    game,
    emptyGame: !game && lastGame?.rolls.length === 0 ? lastGame : null,
    rolled: null,
    stats: { ...stats, pots: charted },
  });
  if (lastGame?.rolls.length) await records.write(`last-game:${ids}`, lastGame);
}

async function convertLog(records: RawRecords, { guildId, log, undos }: History): Promise<void> {
  if (!log) return;
  let settings: object | null =
    log.entries[0]?.number === 1 ? { startingPot: 50, maxBet: 0, refill: "now", ...NEW_SETTINGS } : null;
  const entries = log.entries.map((entry) => {
    if (entry.action === "reset-all") return { ...entry, season: null };
    if (entry.action === "settings") {
      const before = settings;
      settings = { ...entry.settings, ...NEW_SETTINGS };
      return { ...entry, settings, before };
    }
    if (entry.action !== "set" && entry.action !== "reset") return entry;
    return { ...entry, from: entry.from ?? "damaged", before: null, ...undos.get(entry.number) };
  });
  await records.write(`log:${guildId}`, { entries, server: convertServer(log.server) });
}

function convertServer({ settings, season, resets }: OldServer): object {
  const seasons = [{ season: 0, pot: 50 }, ...resets].map((reset) => ({ entry: reset.season, startingPot: reset.pot }));
  const unscheduled = { endsAt: null, announcesIn: null, numbered: 0, untold: null, longDay: null };
  return { settings: { ...settings, ...NEW_SETTINGS }, latestEnd: season, seasons, ...unscheduled };
}
