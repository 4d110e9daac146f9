// Format 2 keeps a player's ended game apart, and with each change the account that its undo goes back to.
import * as format1 from "./format-1.ts";
import { type History, type OldPlayer, type OldServer, rebuildAccount, withinLimits } from "./format-2-undo.ts";
import type { RawRecords } from "./migration.ts";

export async function toFormat2(records: RawRecords): Promise<void> {
  // A server's players come together, and its log is converted once they have told what each undo goes back to.
  let history: History | undefined;
  for await (const { key, value } of records.scan("player:")) {
    const old = format1.player.safeParse(value).data;
    if (!old) continue;
    const [, guildId = "", userId = ""] = key.split(":");
    if (history?.guildId !== guildId) {
      if (history) await convertLog(records, history);
      history = await readHistory(records, guildId);
    }
    await convertPlayer(records, history, userId, withUndoneReset(old, history.server));
  }
  if (history) await convertLog(records, history);

  for await (const { key } of records.scan("log:"))
    await convertLog(records, await readHistory(records, key.slice("log:".length)));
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

/** Format 1 gave an undone reset back as the pot was read. That is the pot that its player was last shown. */
function withUndoneReset(old: OldPlayer, server: OldServer | undefined): OldPlayer {
  const { reset, game } = old;
  if (!reset || !server || server.resets.some(({ season }) => season === reset.season)) return old;
  const pot = withinLimits(old.pot + reset.from - reset.to);
  const ended = game && pot !== old.pot && { game: null, lastGame: { ...game, ending: "moderator" as const } };
  return { ...old, pot, reset: null, ...ended };
}

async function convertPlayer(records: RawRecords, history: History, userId: string, old: OldPlayer): Promise<void> {
  const { name, season, game, lastGame } = old;
  const { bestPot: _, ...stats } = old.stats;
  const ids = `${history.guildId}:${userId}`;
  await records.write(`player:${ids}`, { name, ...rebuildAccount(history, userId, old), seenEnd: season, game, stats });
  if (lastGame) await records.write(`last-game:${ids}`, lastGame);
}

async function convertLog(records: RawRecords, { guildId, log, undos }: History): Promise<void> {
  if (!log) return;
  const entries = log.entries.map((entry) => {
    if (entry.action !== "set" && entry.action !== "reset") return entry;
    return { ...entry, from: entry.from ?? "damaged", before: null, ...undos.get(entry.number) };
  });
  await records.write(`log:${guildId}`, { entries, server: convertServer(log.server) });
}

function convertServer({ settings, season, resets }: OldServer): object {
  const seasons = [{ season: 0, pot: 50 }, ...resets].map((reset) => ({ entry: reset.season, startingPot: reset.pot }));
  return { settings, latestEnd: season, seasons };
}
